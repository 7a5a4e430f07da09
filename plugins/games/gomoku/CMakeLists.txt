kansosen_add_bundled_plugin(gomoku course.cpp gomoku.cpp)
