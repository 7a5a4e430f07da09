# What ThreadSanitizer builds and runs.
add_custom_target(threaded_tests)

set(KANSOSEN_FAULTY_PLUGINS_DIR ${CMAKE_CURRENT_BINARY_DIR}/faulty_plugins/lib)
add_subdirectory(faulty_plugins)
add_subdirectory(support)

# kansosen_add_test(NAME [THREADED] SOURCES...) adds a Catch2 program that can load the real plugins.
function(kansosen_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 TEST THREADED "" "")
    add_executable(${name})
    kansosen_add_sources(${name} ${TEST_UNPARSED_ARGUMENTS})
    target_link_libraries(${name} PRIVATE kansosen_test_support Catch2::Catch2WithMain)
    add_test(NAME ${name} COMMAND ${name})
    if(TEST_THREADED)
        set_tests_properties(${name} PROPERTIES LABELS threaded)
        add_dependencies(threaded_tests ${name})
    endif()
endfunction()

add_subdirectory(framework)
add_subdirectory(plugins/games)
add_subdirectory(plugins/formats)
add_subdirectory(plugins/ai)
add_subdirectory(plugins/nboard)
add_subdirectory(plugins/othello_engine)
add_subdirectory(plugins/stores)
add_subdirectory(app/cli)
add_subdirectory(sdk)
add_subdirectory(frozen)

if(KANSOSEN_GUI)
    add_subdirectory(app/gui)
endif()
