add_executable(board_test board_test.cpp)
set_target_properties(board_test PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
target_compile_definitions(board_test PRIVATE QUICK_TEST_SOURCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(board_test PRIVATE
    kansosen_board kansosen_boardplugin kansosen_toy_boards Qt6::QuickTest)

add_test(NAME board_test COMMAND board_test)
set_tests_properties(board_test PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
