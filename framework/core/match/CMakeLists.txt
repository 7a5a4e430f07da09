kansosen_add_sources(kansosen_core
    advisor.cpp game_keeper.cpp live_match.cpp match.cpp wording.cpp)
