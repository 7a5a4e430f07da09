# Both sides of the NBoard protocol: the plugin, and `kansosen-cli nboard`.
kansosen_add_test(nboard_tests THREADED
    command_test.cpp engines.cpp real_engine_test.cpp)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # Its engine is a shell script, which it watches through /proc.
    kansosen_add_sources(nboard_tests fake_engine_test.cpp)
endif()
if(NOT WIN32)
    kansosen_add_skippable_case(nboard_tests grhino)
endif()
target_compile_definitions(nboard_tests PRIVATE KANSOSEN_CLI="$<TARGET_FILE:kansosen-cli>")
target_link_libraries(nboard_tests PRIVATE kansosen_conformance)
add_dependencies(nboard_tests kansosen-cli)
