kansosen_add_bundled_plugin(random random.cpp)
