# Both sides of the NBoard protocol: the plugin, and `kansosen-cli nboard`.
kansosen_add_test(nboard_tests THREADED
    command_test.cpp engines.cpp fake_engine_test.cpp real_engine_test.cpp)
target_compile_definitions(nboard_tests PRIVATE KANSOSEN_CLI="$<TARGET_FILE:kansosen-cli>")
target_link_libraries(nboard_tests PRIVATE kansosen_conformance)
add_dependencies(nboard_tests kansosen-cli)
