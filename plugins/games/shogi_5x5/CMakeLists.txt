kansosen_add_bundled_plugin(shogi_5x5
    course.cpp formats.cpp notation.cpp presentation.cpp shogi_5x5.cpp
    SHARED_TEXTS support)
target_link_libraries(kansosen_shogi_5x5 PRIVATE kansosen_reading)
