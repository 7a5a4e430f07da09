add_subdirectory(core/board)
add_subdirectory(core/edit)
add_subdirectory(core/review)
add_subdirectory(sdk)

kansosen_add_test(framework_test
    core/ai_spec_test.cpp
    core/files_test.cpp
    core/game_keeper_test.cpp
    core/match_test.cpp
    core/move_list_test.cpp
    core/options_test.cpp
    core/plugin_manager_test.cpp
    core/preferences_test.cpp
    core/record_test.cpp
    core/table_checks_test.cpp
    core/unicode_test.cpp
    core/view_reader_test.cpp
    core/wording_test.cpp
    sdk/grid_test.cpp
    sdk/random_test.cpp
    sdk/text_test.cpp)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # They fork, and look for processes in /proc.
    kansosen_add_sources(framework_test core/crash_notice_test.cpp core/killed_process_test.cpp)
endif()
target_link_libraries(framework_test PRIVATE kansosen_conformance)
add_dependencies(framework_test abi_headers_as_c99)

kansosen_add_test(framework_threaded_test THREADED
    core/live_match_test.cpp
    core/search_service_test.cpp
    core/worker_runner_test.cpp)
