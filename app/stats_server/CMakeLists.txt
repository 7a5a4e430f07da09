add_executable(kansosen-stats-server)
kansosen_add_sources(kansosen-stats-server
    client_connection.cpp http_server.cpp main.cpp rate_limiter.cpp routes.cpp settings.cpp
    store_pool.cpp totals_page.cpp)
target_include_directories(kansosen-stats-server PRIVATE ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(kansosen-stats-server
    PRIVATE kansosen_core httplib::httplib CLI11::CLI11 spdlog::spdlog nlohmann_json::nlohmann_json)
kansosen_optimise_for_size(kansosen-stats-server)

add_dependencies(kansosen-stats-server bundled_plugins)
add_dependencies(products kansosen-stats-server)
install(TARGETS kansosen-stats-server RUNTIME DESTINATION bin COMPONENT server)
