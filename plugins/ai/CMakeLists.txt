add_subdirectory(random)
add_subdirectory(corner_rule)
add_subdirectory(alphabeta)
add_subdirectory(mcts)
