kansosen_add_bundled_plugin(kalah kalah.cpp presentation.cpp)
