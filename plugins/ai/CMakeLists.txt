add_subdirectory(random)
add_subdirectory(corner_rule)
add_subdirectory(alphabeta)
add_subdirectory(mcts)
add_subdirectory(general)
add_subdirectory(kalah_solver)

# It starts programs, which Android does not allow.
if(NOT KANSOSEN_MOBILE)
    add_subdirectory(nboard)
endif()
add_subdirectory(othello_engine)
add_subdirectory(connect_four_engine)
