# An author's usual mistakes get compile errors that say what to write.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

set(source ${CMAKE_CURRENT_LIST_DIR}/mistakes.cpp)
execute_process(COMMAND ${CXX} -std=c++20 -fsyntax-only "-I${sdk}/include"
                        "-I${sdk}/share/kansosen/template" ${source}
                ERROR_VARIABLE errors)
string(REGEX MATCH "error:[^\n]*" output "${errors}")
expect_output("A game needs")

set(output "${errors}")
file(STRINGS ${source} messages REGEX "^// Says: ")
foreach(message IN LISTS messages)
    string(REPLACE "// Says: " "" message "${message}")
    string(REGEX REPLACE "[()]" "." message "${message}")
    expect_output("error:[^\n]*${message}")
endforeach()
