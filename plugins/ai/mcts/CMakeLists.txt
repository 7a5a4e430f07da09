kansosen_add_bundled_plugin(mcts mcts.cpp tree.cpp)
target_include_directories(kansosen_mcts PRIVATE ..)
