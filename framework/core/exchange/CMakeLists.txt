kansosen_add_sources(kansosen_core
    game_collection.cpp game_summary.cpp importing.cpp outgoing.cpp text_pool.cpp)
