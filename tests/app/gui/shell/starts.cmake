set(ENV{KANSOSEN_DATA_DIR} ${DATA})
set(ENV{QT_QPA_PLATFORM} offscreen)

# The app never ends by itself, so it is stopped, and given longer if the machine was too slow.
foreach(seconds 4 16 64)
    file(REMOVE_RECURSE ${DATA})
    file(WRITE ${DATA}/game.txt "f5d6c3\n")
    execute_process(COMMAND ${APP} game.txt WORKING_DIRECTORY ${DATA}
                    TIMEOUT ${seconds} RESULT_VARIABLE result ERROR_VARIABLE messages)
    if(NOT result MATCHES timeout OR messages MATCHES "qrc:")
        message(FATAL_ERROR "The app ended with \"${result}\" and said: ${messages}")
    endif()

    file(GLOB database ${DATA}/results.sqlite*)
    foreach(part IN LISTS database)
        file(STRINGS ${part} imports REGEX kansosen-import)
        if(imports)
            return()
        endif()
    endforeach()
endforeach()
message(FATAL_ERROR "The app did not open the file on its command line")
