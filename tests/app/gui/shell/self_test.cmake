set(ENV{QT_QPA_PLATFORM} offscreen)
set(ENV{KANSOSEN_DATA_DIR} ${DATA}/users)
set(ENV{TMPDIR} ${DATA}/temporary)
file(REMOVE_RECURSE ${DATA})
file(MAKE_DIRECTORY ${DATA}/temporary)

# expect(STATUS PATTERN...)
function(expect wanted)
    execute_process(COMMAND ${APP} --self-test
                    RESULT_VARIABLE status OUTPUT_VARIABLE report ERROR_VARIABLE messages)
    foreach(pattern IN LISTS ARGN)
        if(NOT status STREQUAL wanted OR NOT report MATCHES "${pattern}")
            message(FATAL_ERROR "Expected ${wanted} and \"${pattern}\", but the app ended with "
                                "${status} and said:\n${report}${messages}")
        endif()
    endforeach()
    file(GLOB left ${DATA}/users ${DATA}/temporary/[Kk]ansosen*)
    if(left)
        message(FATAL_ERROR "The self-test left ${left}")
    endif()
endfunction()

# Plugins on the search path are tried too.
function(expect_failure_with library cause)
    file(COPY ${FAULTY}/lib${library}${SUFFIX} DESTINATION ${DATA}/${library})
    set(ENV{KANSOSEN_PLUGIN_PATH} ${DATA}/${library})
    expect(1 "Self-test failed: [^\n]*${cause}[^\n]*\n$")
endfunction()

expect(0 "Played breakthrough" "Played connect.four" "Played kalah" "Played othello"
       "Played weighted.tictactoe" "Self-test passed\n$")
expect_failure_with(truncated "libtruncated")
