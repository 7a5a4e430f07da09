kansosen_add_test(formats_test bracket_formats_test.cpp fuzz_finds_test.cpp fuzz_target.cpp pgn_test.cpp
    reading.cpp tictactoe_test.cpp transcript_test.cpp writing_test.cpp wthor_test.cpp)

if(KANSOSEN_SANITIZE MATCHES fuzzer)
    add_executable(fuzz-game-files fuzz_main.cpp fuzz_target.cpp)
    target_link_libraries(fuzz-game-files PRIVATE kansosen_test_support)
    target_link_options(fuzz-game-files PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzz-game-files PROPERTIES ENABLE_EXPORTS ON)
endif()
