# Follows the installed guide: first the game alone with the plain compiler line, then the reference
# pages with CMake.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/guide_code.cmake)

start_afresh(guide)
set(pages "${sdk}/share/doc/kansosen")
extract_code("${pages}/plugin-guide.md" "${folder}")

file(READ "${folder}/hex.cpp" code)
string(REGEX MATCHALL "\n" lines "${code}")
list(LENGTH lines count)
string(REPEAT "[^\n]" 101 long_line)
if(count GREATER_EQUAL 100 OR code MATCHES "${long_line}")
    message(FATAL_ERROR "hex.cpp has ${count} lines. Keep it under 100, of up to 100 characters.")
endif()
message(STATUS "hex.cpp has ${count} lines")

file(STRINGS "${pages}/plugin-guide.md" line REGEX "^g\\+\\+ ")
if(NOT line MATCHES "^g\\+\\+ (.*)")
    message(FATAL_ERROR "The guide has no line for the compiler")
endif()
set(ENV{PREFIX} "${sdk}")
run(sh -c "cd '${folder}' && '${CXX}' ${CMAKE_MATCH_1}")
file(COPY "${folder}/libhex.so" DESTINATION "$ENV{KANSOSEN_DATA_DIR}/plugins")
expect_leaves(110544 hex 3) # 49 × 48 × 47
expect_to_beat_random(hex mcts:nodes=500)
validate(hex)

# Black joins along the short diagonal. The long one's cells do not touch, so White's row wins.
file(WRITE "${folder}/games.txt"
     "3 --------- X ; c1 a1 b2 b1 a3\n3 --------- X ; a1 a2 b2 b1 c3 c1\n")
run("${cli}" replay hex "${folder}/games.txt" --json)
expect_output("\"winner\": ?0.*\n.*\"winner\": ?1")

foreach(page abilities ais stores c)
    extract_code("${pages}/plugin-${page}.md" "${folder}")
endforeach()
deploy("${folder}")
deploy("${folder}/c" -DCMAKE_CXX_COMPILER=no-such-compiler)
expect_leaves(600 hex 2 --option size=5)
expect_to_beat_random(hex sampler:level=1 --option size=5)
run("${cli}" analyse hex --ai first --best --json)
expect_output("\"best\": ?\"a1\"")
file(WRITE "${folder}/board.hex" "HEX 2 XOX- O\n")
run("${cli}" replay hex "${folder}/board.hex" --json)
expect_output("\"winner\": ?0")
foreach(name hex sampler ledger first)
    validate(${name})
endforeach()
