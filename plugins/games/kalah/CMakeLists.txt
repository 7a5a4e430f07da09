kansosen_add_bundled_plugin(kalah course.cpp explanation.cpp kalah.cpp presentation.cpp)
