kansosen_add_test(cli_test
    analyse_test.cpp archive_test.cpp arena_test.cpp backup_test.cpp cli.cpp convert_test.cpp
    faulty_plugins_test.cpp language_test.cpp match_test.cpp play_test.cpp puzzles_test.cpp
    program_test.cpp released_data_test.cpp replay_test.cpp review_test.cpp text_board_test.cpp)
target_compile_definitions(cli_test PRIVATE KANSOSEN_CLI="$<TARGET_FILE:kansosen-cli>")
target_link_libraries(cli_test PRIVATE kansosen_text_layout nlohmann_json::nlohmann_json)
add_dependencies(cli_test kansosen-cli)

if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME cli_full_disk
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/full-disk $<TARGET_FILE:kansosen-cli>)
    set_tests_properties(cli_full_disk PROPERTIES SKIP_RETURN_CODE 77)
    foreach(mishap IN ITEMS kill full-disk)
        add_test(NAME cli_archive_${mishap} COMMAND
            ${CMAKE_CURRENT_SOURCE_DIR}/archive-interrupted $<TARGET_FILE:kansosen-cli> ${mishap})
        set_tests_properties(cli_archive_${mishap} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 120)
    endforeach()
endif()
