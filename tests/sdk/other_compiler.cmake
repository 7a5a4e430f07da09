# A plugin built with Clang and libc++ throws and catches inside a host that has libstdc++.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

start_afresh(clang)
find_program(CXX_CLANG clang++ REQUIRED)
set(CXX ${CXX_CLANG})
file(COPY "${sdk}/share/kansosen/template/clobber.hpp" ${CMAKE_CURRENT_LIST_DIR}/other_compiler/
     DESTINATION "${folder}")
deploy("${folder}" -DCMAKE_CXX_FLAGS=-stdlib=libc++)

run("${cli}" match clobber thrower random --games 20 --seed 1 --json)
expect_output("\"games\": ?20[,}]")
expect_to_beat_random(clobber alphabeta:depth=4)

# Exceptions that reach the boundary arrive as errors, with their words.
function(expect_error pattern)
    execute_process(COMMAND "${cli}" ${ARGN} RESULT_VARIABLE status ERROR_VARIABLE output)
    set(output "Status ${status}: ${output}")
    expect_output("^Status 1: .*${pattern}")
endfunction()
expect_error("99 is not between 2 and 8" perft clobber 1 --position "99 X X")
expect_error("Nobody caught this" analyse clobber --best --ai thrower:catch=false)
validate(thrower)
