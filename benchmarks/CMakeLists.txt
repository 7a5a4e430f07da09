# Each source here is a program, bin/benchmark-NAME, that prints figures for docs/benchmarks.md.
add_custom_target(benchmarks)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NOT KANSOSEN_SERVER OR NOT KANSOSEN_TESTS)
    list(FILTER sources EXCLUDE REGEX "stats_server\\.cpp$")
endif()
foreach(source IN LISTS sources)
    cmake_path(GET source STEM stem)
    string(REPLACE _ - name benchmark-${stem})
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE kansosen_core fmt::fmt)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    add_dependencies(${name} bundled_plugins)
    add_dependencies(benchmarks ${name})
endforeach()

target_link_libraries(benchmark-connect-four PRIVATE kansosen_connect_four_solver)

# It starts its servers as the tests do.
if(TARGET benchmark-stats-server)
    target_link_libraries(benchmark-stats-server PRIVATE kansosen_test_support httplib::httplib)
    add_dependencies(benchmark-stats-server kansosen-stats-server)
endif()
