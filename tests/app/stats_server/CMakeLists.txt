kansosen_add_test(stats_server_test THREADED
    client.cpp connections_test.cpp database_test.cpp outbox_test.cpp released_data_test.cpp
    removal_test.cpp routes_test.cpp)
target_link_libraries(stats_server_test PRIVATE httplib::httplib nlohmann_json::nlohmann_json)
add_dependencies(stats_server_test kansosen-stats-server)
set_tests_properties(stats_server_test PROPERTIES
    ENVIRONMENT TSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/tsan.supp)
