# Apart from the tests, which are not optimised, because it plays 600,000 moves.
add_library(naive_othello STATIC naive_othello.cpp)
target_link_libraries(naive_othello PUBLIC Kansosen::sdk)

kansosen_add_test(game_rules_test breakthrough_test.cpp connect_four_test.cpp game_trial.cpp
    draughts_test.cpp gomoku_test.cpp kalah_test.cpp nine_mens_morris_test.cpp othello_test.cpp
    shogi_5x5_test.cpp weighted_tictactoe_test.cpp)
target_link_libraries(game_rules_test PRIVATE naive_othello)

kansosen_add_test(game_conformance_test conformance_test.cpp)
target_link_libraries(game_conformance_test PRIVATE kansosen_conformance)

# The rest of the suite has one thread, and would take minutes under ThreadSanitizer.
add_test(NAME game_threads_test COMMAND game_conformance_test [threaded])
set_tests_properties(game_threads_test PROPERTIES LABELS threaded)
add_dependencies(threaded_tests game_conformance_test)
