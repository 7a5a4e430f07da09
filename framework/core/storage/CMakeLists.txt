kansosen_add_sources(kansosen_core
    imported_games.cpp preferences.cpp record_folder.cpp results.cpp stored_file.cpp workspace.cpp)
