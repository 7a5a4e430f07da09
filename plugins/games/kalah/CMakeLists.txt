kansosen_add_bundled_plugin(kalah explanation.cpp kalah.cpp presentation.cpp)
