# Builds a copy of the installed template, and plays it.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

start_afresh(template)
file(COPY "${sdk}/share/kansosen/template" DESTINATION "${folder}")
deploy("${folder}/template")

file(READ "${folder}/template/build/compile_commands.json" output)
expect_output(" -O2 ")

# At first, each pair of neighbouring squares is one move.
expect_leaves(60 clobber 1)
expect_leaves(24 clobber 1 --option size=4)
expect_to_beat_random(clobber clobber-lookahead)
validate(clobber)
