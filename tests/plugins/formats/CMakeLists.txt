kansosen_add_test(formats_test annotations_test.cpp archives_test.cpp bracket_formats_test.cpp
    decorated_test.cpp fuzz_finds_test.cpp fuzz_target.cpp move_lists_test.cpp pdn_test.cpp pgn_test.cpp
    reading.cpp samples_test.cpp
    tictactoe_test.cpp transcript_test.cpp writing_test.cpp wthor_test.cpp)
target_link_libraries(formats_test PRIVATE nlohmann_json::nlohmann_json)
kansosen_add_skippable_case(formats_test public_files)

if(KANSOSEN_SANITIZE MATCHES fuzzer)
    add_executable(fuzz-core fuzz_core.cpp fuzz_target.cpp ../../support/fixtures.cpp)
    target_include_directories(fuzz-core PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(fuzz-core PRIVATE kansosen_core)
    target_compile_definitions(fuzz-core PRIVATE KANSOSEN_STRANGERS_DIR="${KANSOSEN_STRANGERS_DIR}")
    add_dependencies(fuzz-core kansosen_othello kansosen_weighted_tictactoe kansosen_connect_four
                     kansosen_breakthrough kansosen_draughts)
    target_link_options(fuzz-core PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzz-core PROPERTIES ENABLE_EXPORTS ON)

    add_executable(fuzz-othello fuzz_othello.cpp)
    target_link_libraries(fuzz-othello PRIVATE kansosen_othello_formats)
    target_link_options(fuzz-othello PRIVATE -fsanitize=fuzzer)
    kansosen_optimise_when_sanitized(fuzz-othello)
else()
    # Never built, but known to clang-tidy.
    add_library(fuzz_entries OBJECT EXCLUDE_FROM_ALL fuzz_othello.cpp)
    target_link_libraries(fuzz_entries PRIVATE kansosen_othello_formats)
endif()
