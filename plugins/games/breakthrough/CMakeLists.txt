kansosen_add_bundled_plugin(breakthrough
    breakthrough.cpp course.cpp explanation.cpp formats.cpp notation.cpp presentation.cpp
    tactics.cpp
    SHARED_TEXTS support)
target_link_libraries(kansosen_breakthrough PRIVATE kansosen_reading)
