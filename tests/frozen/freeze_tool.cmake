# tools/freeze-abi and the checks beside this file, in a small tree whose SDK starts as version 1.
cmake_minimum_required(VERSION 3.22)

set(frozen ${WORK}/tests/frozen)
set(sdk ${WORK}/framework/sdk/include)
set(freeze ${WORK}/tools/freeze-abi)
set(check_checksums ${CMAKE_COMMAND} -P ${frozen}/checksums.cmake)
set(check_declarations ${CMAKE_COMMAND} -DCURRENT=${sdk} -DCXX=${CXX} -DWORK=${WORK}/declarations
                       -P ${frozen}/declarations.cmake)

function(start_afresh)
    set(here ${CMAKE_CURRENT_LIST_DIR})
    file(REMOVE_RECURSE ${WORK})
    file(COPY ${here}/../../tools/freeze-abi DESTINATION ${WORK}/tools)
    file(GLOB checks ${here}/*.cmake)
    file(COPY ${checks} ${here}/v1 DESTINATION ${frozen})
    file(STRINGS ${here}/checksums.txt lines REGEX "  v1/")
    list(JOIN lines "\n" text)
    file(WRITE ${frozen}/checksums.txt "${text}\n")
    file(COPY ${here}/v1/include/ DESTINATION ${sdk})
    file(WRITE ${sdk}/kansosen/kansosen.hpp "")
    file(WRITE ${sdk}/kansosen/sdk/game.hpp "")
endfunction()

# expect(STATUS PATTERN COMMAND...)
function(expect wanted pattern)
    execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE text ERROR_VARIABLE text)
    string(REGEX REPLACE "[ \n]+" " " text "${text}")
    if(NOT status EQUAL wanted OR NOT text MATCHES "${pattern}")
        message(FATAL_ERROR "Expected ${wanted} and \"${pattern}\", but got ${status} and: ${text}")
    endif()
endfunction()

function(expect_copies)
    file(GLOB copies RELATIVE ${frozen} ${frozen}/v*)
    if(NOT copies STREQUAL "${ARGN}")
        message(FATAL_ERROR "Expected the copies ${ARGN}, but found ${copies}")
    endif()
endfunction()

function(edit file old new)
    file(READ ${file} text)
    string(REPLACE "${old}" "${new}" text "${text}")
    file(WRITE ${file} "${text}")
endfunction()

# Additions go beside what is frozen, and only once.
start_afresh()
expect(0 "frozen already, in tests/frozen/v1 $" ${freeze})
file(APPEND ${sdk}/kansosen/abi/unit.h "#define KS_FIRST_ADDITION 1\n")
expect(0 "Froze .*/v1\\.1 $" ${freeze})
expect(0 "frozen already, in tests/frozen/v1\\.1 $" ${freeze})
file(APPEND ${sdk}/kansosen/abi/unit.h "#define KS_SECOND_ADDITION 2\n")
expect(0 "Froze .*/v1\\.2 $" ${freeze})
edit(${sdk}/kansosen/abi/base.h "KS_ABI_VERSION 1" "KS_ABI_VERSION 2")
expect(0 "Froze .*/v2 $" ${freeze})
expect_copies(v1 v1.1 v1.2 v2)
expect(0 "^$" ${check_checksums})

# The headers are then held to an addition, and the addition's copy cannot change.
edit(${sdk}/kansosen/abi/unit.h "KS_SECOND_ADDITION 2" "KS_SECOND_ADDITION 3")
expect(1 "built for v1\\.2 .*KS_SECOND_ADDITION changed" ${check_declarations})
edit(${frozen}/v1.2/include/kansosen/abi/unit.h "KS_SECOND_ADDITION 2" "KS_SECOND_ADDITION 3")
expect(1 "Changed or added: v1\\.2/include/kansosen/abi/unit\\.h" ${check_checksums})

# The tool does not fill the place of a copy that was deleted.
file(REMOVE_RECURSE ${frozen}/v1.2)
expect(1 "Missing: v1\\.2/" ${freeze})
expect_copies(v1 v1.1 v2)

start_afresh()
file(WRITE ${frozen}/v1/include/kansosen/abi/more.h "")
expect(1 "Changed or added: v1/include/kansosen/abi/more\\.h" ${check_checksums})

start_afresh()
file(REMOVE_RECURSE ${frozen}/v1/include)
file(WRITE ${frozen}/checksums.txt "")
expect(1 "Replaced: the checksums of v1" ${freeze})
