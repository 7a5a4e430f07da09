kansosen_add_bundled_plugin(mcts mcts.cpp tree.cpp SHARED_TEXTS plugins/ai/common)
target_include_directories(kansosen_mcts PRIVATE ..)
