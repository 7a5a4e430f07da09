add_subdirectory(core/board)
add_subdirectory(core/edit)
add_subdirectory(core/reasons)
add_subdirectory(sdk)

# add_framework_test(NAME [THREADED] FOLDERS folder...) has the tests of those folders, as one unit.
function(add_framework_test name)
    cmake_parse_arguments(PARSE_ARGV 1 TEST "" "" FOLDERS)
    list(TRANSFORM TEST_FOLDERS APPEND /*_test.cpp)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${TEST_FOLDERS})
    if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
        # They fork, and look for processes in /proc.
        list(FILTER sources EXCLUDE REGEX "crash_notice|killed_process")
    endif()
    kansosen_add_test(${name} ${TEST_UNPARSED_ARGUMENTS} ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})
endfunction()

add_framework_test(framework_test
    FOLDERS sdk core/base core/plugins core/record core/storage core/loading core/history)
target_link_libraries(framework_test PRIVATE kansosen_conformance)
add_dependencies(framework_test abi_headers_as_c99)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    kansosen_add_skippable_case(framework_test orphans)
endif()

add_framework_test(review_test
    FOLDERS core/archive core/analysis core/review core/practice core/learn core/stats core/exchange
            core/backup)
target_link_libraries(review_test PRIVATE nlohmann_json::nlohmann_json)

add_framework_test(framework_threaded_test THREADED FOLDERS core/search core/workspace core/play)
