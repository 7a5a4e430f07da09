find_package(Python3 3.8 REQUIRED COMPONENTS Interpreter)

set(check ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/check.py)
if(KANSOSEN_GUI)
    set(lupdate --lupdate $<TARGET_FILE:Qt6::lupdate>)
    add_custom_target(update_translations COMMAND ${check} ${lupdate} --update VERBATIM)
    add_test(NAME translations_check_fails
             COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/check_test.py
                     $<TARGET_FILE:Qt6::lupdate>)
endif()
add_test(NAME translations COMMAND ${check} ${lupdate})
