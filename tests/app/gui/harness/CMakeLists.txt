qt_add_executable(app_touch_tests)
kansosen_add_sources(app_touch_tests desktop.cpp harness.cpp main.cpp phone.cpp setup.hpp stats_server.hpp)
set_target_properties(app_touch_tests PROPERTIES AUTOMOC ON)
target_link_libraries(app_touch_tests PRIVATE kansosen_ui kansosen_test_support Qt6::QuickTest)
target_compile_definitions(app_touch_tests PRIVATE
    TEMPLATE_PLUGIN="$<TARGET_FILE:template_plugin>" FROZEN_PLUGIN="$<TARGET_FILE:frozen_v1>")
add_dependencies(app_touch_tests kansosen template_plugin frozen_v1)
if(KANSOSEN_SERVER)
    add_dependencies(app_touch_tests kansosen-stats-server)
endif()

# A process for each file, because the app is a singleton with a data folder of its own.
file(GLOB flows CONFIGURE_DEPENDS ../*/tst_*.qml)
list(FILTER flows EXCLUDE REGEX "/board/[^/]*$")
foreach(flow IN LISTS flows)
    cmake_path(GET flow STEM name)
    string(REPLACE tst_ app_ name ${name})
    add_test(NAME ${name} COMMAND app_touch_tests -input ${flow})
    # ctest gives a file one verdict, so tests that may skip() go in a file of their own. When all
    # of a file's tests are skipped, Qt counts only initTestCase and cleanupTestCase as passed.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen
        SKIP_REGULAR_EXPRESSION "Totals: 2 passed, 0 failed, [1-9]" FAIL_REGULAR_EXPRESSION "SKIP +: ")
endforeach()

set_property(TEST app_released_data app_released_sharing APPEND PROPERTY ENVIRONMENT
    KANSOSEN_TEST_FOLDER=${PROJECT_SOURCE_DIR}/tests/released/format-1/app)

add_test(NAME app_layout_japanese
         COMMAND app_touch_tests -input ${CMAKE_CURRENT_SOURCE_DIR}/../shell/tst_layout.qml)
set_tests_properties(app_layout_japanese PROPERTIES
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;KANSOSEN_TEST_LANGUAGE=ja")

# The longest start first, so that none is left running alone at the end.
set_tests_properties(app_layout app_layout_japanese PROPERTIES COST 100)
