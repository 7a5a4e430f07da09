kansosen_add_sources(kansosen_core installing.cpp plugin_manager.cpp verdict_file.cpp)
