kansosen_add_test(othello_engine_test book_test.cpp plugin_test.cpp trainer_test.cpp)
kansosen_add_skippable_case(othello_engine_test ffo)
target_compile_definitions(othello_engine_test PRIVATE TRAINER="$<TARGET_FILE:othello-trainer>"
    WEIGHTS="${PROJECT_SOURCE_DIR}/plugins/ai/othello_engine/evaluation/weights.zst")
add_dependencies(othello_engine_test othello-trainer)

# Needs nothing but the engine, so that it can be built for another processor too.
add_executable(othello_search_test search_test.cpp)
target_link_libraries(othello_search_test PRIVATE kansosen_othello_search)
kansosen_optimise_when_sanitized(othello_search_test)
add_test(NAME othello_search_test COMMAND othello_search_test)
set_tests_properties(othello_search_test PROPERTIES LABELS threaded)
add_dependencies(threaded_tests othello_search_test)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND NOT KANSOSEN_SANITIZE
   AND NOT CMAKE_BUILD_TYPE STREQUAL PortCheck)
    add_test(NAME othello_search_emulated
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run-emulated $<TARGET_FILE:othello_search_test>
                     ${CMAKE_CURRENT_BINARY_DIR})
    set_tests_properties(othello_search_emulated PROPERTIES SKIP_RETURN_CODE 77)
endif()
