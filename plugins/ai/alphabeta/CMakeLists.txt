kansosen_add_bundled_plugin(alphabeta
    alphabeta.cpp deepening.cpp judge.cpp table.cpp tree_search.cpp
    SHARED_TEXTS plugins/ai/common)
target_include_directories(kansosen_alphabeta PRIVATE ..)
