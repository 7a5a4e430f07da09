# `kansosen --picture` and `kansosen --try`, neither of which may leave anything behind.
set(ENV{KANSOSEN_DATA_DIR} ${DATA}/users)
set(ENV{TMPDIR} ${DATA}/temporary)
file(REMOVE_RECURSE ${DATA})
file(MAKE_DIRECTORY ${DATA}/temporary)

# expect(STATUS PATTERN ARGUMENT...)
function(expect wanted pattern)
    execute_process(COMMAND ${APP} ${ARGN} WORKING_DIRECTORY ${DATA} TIMEOUT 60
                    RESULT_VARIABLE status ERROR_VARIABLE messages)
    file(GLOB left ${DATA}/users ${DATA}/temporary/[Kk]ansosen*)
    if(NOT status STREQUAL wanted OR NOT messages MATCHES "${pattern}" OR left)
        message(FATAL_ERROR "${ARGN} ended with ${status}, left \"${left}\" and said: ${messages}")
    endif()
endfunction()

# Sets the variable NAME to the picture's bytes, in hexadecimal.
function(draw name library)
    expect(0 "" --picture ${library} --output ${name}.png --size 96 ${ARGN})
    file(READ ${DATA}/${name}.png bytes HEX)
    set(${name} ${bytes} PARENT_SCOPE)
endfunction()

set(ENV{QT_QPA_PLATFORM} no-such-display)
draw(start ${KALAH})
draw(dark ${KALAH} --theme dark)
draw(opposite ${KALAH} --seat 1)
draw(played ${KALAH} --moves 1)
if(NOT start MATCHES "^89504e47.*4948445200000060" OR start STREQUAL dark OR start STREQUAL opposite
   OR start STREQUAL played)
    message(FATAL_ERROR "The size, theme, seat or moves had no effect on the picture")
endif()
set(counters ${FAULTY}/libgomoku${SUFFIX})
draw(by_moves ${counters} --moves "two two")
draw(by_position ${counters} --position "5 0")
if(NOT by_moves STREQUAL by_position)
    message(FATAL_ERROR "One position gave two pictures")
endif()
expect(1 "A position is a digit" --picture ${counters} -o bad.png --position x)
expect(1 "--size takes" --picture ${counters} -o bad.png --size 99999)
expect(1 "has no game" --picture ${FAULTY}/libsound_ai${SUFFIX} -o bad.png)
expect(1 "libcrash_on_load.* cannot be used. It crashed"
       --picture ${FAULTY}/libcrash_on_load${SUFFIX} -o bad.png)

set(ENV{QT_QPA_PLATFORM} offscreen)
expect(1 "libtruncated.* cannot be used. It is cut short" --try ${FAULTY}/libtruncated${SUFFIX})
expect(1 "three" --try ${counters} --moves three)

# The app never ends by itself, so it is stopped, and given longer if the machine was too slow.
foreach(seconds 2 16 64)
    execute_process(COMMAND ${APP} --try ${counters} --moves "two one" TIMEOUT ${seconds}
                    RESULT_VARIABLE result ERROR_VARIABLE messages)
    if(NOT result MATCHES timeout OR messages MATCHES "qrc:" OR EXISTS ${DATA}/users)
        message(FATAL_ERROR "The app ended with \"${result}\" and said: ${messages}")
    endif()
    file(GLOB saves ${DATA}/temporary/*/games/*.json)
    foreach(save IN LISTS saves)
        file(STRINGS ${save} opened REGEX "\"game\":\"gomoku\".*\"two\",\"one\"")
        if(opened)
            return()
        endif()
    endforeach()
endforeach()
message(FATAL_ERROR "The app did not open the library's game")
