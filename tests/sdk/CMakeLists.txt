# The SDK as a stranger gets it: installed, moved, and used by projects of their own.

# Here the template meets our warnings and linters, and is the touch tests' third-party plugin.
if(KANSOSEN_GUI)
    kansosen_add_plugin(template_plugin ${PROJECT_SOURCE_DIR}/framework/sdk/template/plugin.cpp)
    set_target_properties(template_plugin PROPERTIES OUTPUT_NAME clobber)
    kansosen_optimise_for_size(template_plugin)
endif()

if(KANSOSEN_SANITIZE OR CMAKE_BUILD_TYPE STREQUAL PortCheck OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()

foreach(name install template guide other_compiler mistakes)
    add_test(NAME sdk_${name} COMMAND ${CMAKE_COMMAND}
        -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
        -DWORK=${CMAKE_CURRENT_BINARY_DIR}/work -DGENERATOR=${CMAKE_GENERATOR}
        -DCC=${CMAKE_C_COMPILER} -DCXX=${CMAKE_CXX_COMPILER}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/${name}.cmake)
endforeach()
set_tests_properties(sdk_install PROPERTIES FIXTURES_SETUP installed_sdk)
set_tests_properties(sdk_template sdk_guide sdk_other_compiler sdk_mistakes
                     PROPERTIES FIXTURES_REQUIRED installed_sdk)
