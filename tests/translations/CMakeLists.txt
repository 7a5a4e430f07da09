find_package(Python3 3.8 REQUIRED COMPONENTS Interpreter)

set(python ${Python3_EXECUTABLE} -B)
set(tools --cmake ${CMAKE_COMMAND})
if(KANSOSEN_GUI)
    list(APPEND tools --lupdate $<TARGET_FILE:Qt6::lupdate>)
endif()
add_custom_target(update_translations
    COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/check.py ${tools} --update VERBATIM)
add_test(NAME translations COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/check.py ${tools})
add_test(NAME translations_check_fails
         COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/check_test.py ${tools})
add_test(NAME translations_embedding
         COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/rows_test.py ${CMAKE_COMMAND})
