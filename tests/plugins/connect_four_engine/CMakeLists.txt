kansosen_add_test(connect_four_engine_test levels_test.cpp plugin_test.cpp solver_test.cpp)
target_link_libraries(connect_four_engine_test PRIVATE kansosen_connect_four_solver)
target_compile_definitions(connect_four_engine_test PRIVATE
    OPENINGS="${PROJECT_SOURCE_DIR}/plugins/ai/connect_four_engine/openings.bin"
    TRUTH="${PROJECT_SOURCE_DIR}/benchmarks/truth/connect-four.jsonl")
