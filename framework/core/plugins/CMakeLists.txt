kansosen_add_sources(kansosen_core
    game.cpp library.cpp options.cpp plugin.cpp registry.cpp searcher.cpp store.cpp strategy.cpp
    table_checks.cpp view_reader.cpp)
