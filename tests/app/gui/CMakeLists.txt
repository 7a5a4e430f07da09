add_subdirectory(board)
