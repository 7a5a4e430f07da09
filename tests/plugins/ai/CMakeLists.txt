kansosen_add_test(ai_tests
    ai_fixtures.cpp alphabeta_test.cpp analyst_test.cpp conformance_test.cpp general_search_test.cpp
    general_test.cpp kalah_solver_test.cpp mcts_test.cpp repetition_test.cpp simple_ais_test.cpp)
target_link_libraries(ai_tests PRIVATE kansosen_conformance)

kansosen_add_test(general_threads_test THREADED general_threads_test.cpp)
