add_library(kansosen_test_support STATIC)
kansosen_add_sources(kansosen_test_support fixtures.cpp process.cpp servers.cpp
                     ${KANSOSEN_SYSTEM}/streams.cpp)
target_include_directories(kansosen_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(kansosen_test_support PUBLIC kansosen_core kansosen_support)
target_compile_definitions(kansosen_test_support PUBLIC
    KANSOSEN_STATS_SERVER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/kansosen-stats-server"
    KANSOSEN_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests"
    KANSOSEN_STRANGERS_DIR="${KANSOSEN_STRANGERS_DIR}"
    KANSOSEN_FAULTY_PLUGINS_DIR="${KANSOSEN_FAULTY_PLUGINS_DIR}")
add_dependencies(kansosen_test_support bundled_plugins faulty_plugins strangers)

# Test code spends its time in core and plugins, and builds several times faster unoptimised.
if(NOT MSVC)
    target_compile_options(kansosen_test_support PUBLIC -O0)
endif()

if(CMAKE_CROSSCOMPILING_EMULATOR MATCHES qemu)
    target_compile_definitions(kansosen_test_support PUBLIC KANSOSEN_UNDER_QEMU)
endif()
