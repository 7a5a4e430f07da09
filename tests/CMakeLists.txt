# What ThreadSanitizer builds and runs.
add_custom_target(threaded_tests)

set(KANSOSEN_FAULTY_PLUGINS_DIR ${CMAKE_CURRENT_BINARY_DIR}/faulty_plugins/lib)
set(KANSOSEN_STRANGERS_DIR ${CMAKE_CURRENT_BINARY_DIR}/strangers/lib)
add_subdirectory(faulty_plugins)
add_subdirectory(strangers)
add_subdirectory(support)

# kansosen_add_test(NAME [THREADED] SOURCES...) adds a Catch2 program that can load the real plugins.
function(kansosen_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 TEST THREADED "" "")
    add_executable(${name})
    kansosen_add_sources(${name} ${TEST_UNPARSED_ARGUMENTS})
    target_link_libraries(${name} PRIVATE kansosen_test_support Catch2::Catch2WithMain)
    set_target_properties(${name} PROPERTIES KANSOSEN_CASES "~[.]")
    add_test(NAME ${name} COMMAND ${name} $<TARGET_PROPERTY:${name},KANSOSEN_CASES>)
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "Skipped: ")
    if(TEST_THREADED)
        set_tests_properties(${name} PROPERTIES LABELS threaded)
        add_dependencies(threaded_tests ${name})
    endif()
endfunction()

# Catch2 version 2 cannot skip, and ctest gives a whole program one verdict. So a case that may lack
# what it needs begins with WARN("Skipped: why") and returns, and has a tag of its own. This runs it
# apart from the others, as the test PROGRAM_TAG. Without this, its skip fails the program.
function(kansosen_add_skippable_case program tag)
    set_property(TARGET ${program} APPEND_STRING PROPERTY KANSOSEN_CASES "~[${tag}]")
    add_test(NAME ${program}_${tag} COMMAND ${program} [${tag}])
    set_tests_properties(${program}_${tag} PROPERTIES
        SKIP_REGULAR_EXPRESSION "Skipped: " FAIL_REGULAR_EXPRESSION "No tests ran")
    get_test_property(${program} LABELS labels)
    if(labels)
        set_tests_properties(${program}_${tag} PROPERTIES LABELS "${labels}")
    endif()
endfunction()

add_subdirectory(os)
add_subdirectory(framework)
add_subdirectory(plugins/games)
add_subdirectory(plugins/formats)
add_subdirectory(plugins/ai)
add_subdirectory(plugins/nboard)
add_subdirectory(plugins/othello_engine)
add_subdirectory(plugins/connect_four_engine)
add_subdirectory(plugins/stores)
add_subdirectory(app/cli)
if(KANSOSEN_SERVER)
    add_subdirectory(app/stats_server)
endif()
add_subdirectory(sdk)
add_subdirectory(frozen)
add_subdirectory(layers)
add_subdirectory(translations)

if(KANSOSEN_GUI)
    add_subdirectory(app/gui)
endif()
