add_library(kansosen_toy_boards STATIC toy_boards.cpp toy_moves.cpp)
set_target_properties(kansosen_toy_boards PROPERTIES UNITY_BUILD OFF)
target_link_libraries(kansosen_toy_boards PUBLIC kansosen_test_support)

kansosen_add_test(board_logic_test
    board_geometry_test.cpp figures_test.cpp illegal_tap_test.cpp move_numbers_test.cpp opening_test.cpp
    piece_changes_test.cpp tap_input_test.cpp tap_roles_test.cpp turned_view_test.cpp)
target_link_libraries(board_logic_test PRIVATE kansosen_conformance kansosen_toy_boards)
