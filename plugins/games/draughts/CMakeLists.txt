kansosen_add_bundled_plugin(draughts course.cpp draughts.cpp notation.cpp pdn.cpp SHARED_TEXTS support)
target_link_libraries(kansosen_draughts PRIVATE kansosen_reading)
