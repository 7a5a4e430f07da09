# What the SDK's test scripts share. They are given WORK, a folder that they may replace, and CC and CXX.

# run(COMMAND...) fails the test unless the command succeeds, and sets `output` to all that it wrote.
function(run)
    execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE text ERROR_VARIABLE text)
    if(NOT status EQUAL 0)
        list(JOIN ARGN " " command)
        message(FATAL_ERROR "${command}\nended with ${status}:\n${text}")
    endif()
    set(output "${text}" PARENT_SCOPE)
endfunction()

function(expect_output pattern)
    if(NOT output MATCHES "${pattern}")
        message(FATAL_ERROR "Expected \"${pattern}\" in:\n${output}")
    endif()
endfunction()

# The spaces are there to catch a path that is not quoted.
set(sdk "${WORK}/sdk alone")
set(cli "${WORK}/whole product/bin/kansosen-cli")

function(start_afresh name)
    set(folder "${WORK}/${name} test")
    file(REMOVE_RECURSE "${folder}")
    set(ENV{KANSOSEN_DATA_DIR} "${folder}/data")
    foreach(variable KANSOSEN_PLUGIN_PATH CMAKE_BUILD_TYPE CFLAGS CXXFLAGS)
        unset(ENV{${variable}})
    endforeach()
    set(folder "${folder}" PARENT_SCOPE)
endfunction()

# deploy(SOURCE [OPTION...]) builds a project with the guide's commands.
function(deploy source)
    run(${CMAKE_COMMAND} -S "${source}" -B "${source}/build" -G "${GENERATOR}"
        "-DCMAKE_PREFIX_PATH=${sdk}" -DCMAKE_C_COMPILER=${CC} -DCMAKE_CXX_COMPILER=${CXX}
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON ${ARGN})
    run(${CMAKE_COMMAND} --build "${source}/build" --target deploy_plugins)
    if(output MATCHES "warning")
        message(FATAL_ERROR "${source} builds with a warning:\n${output}")
    endif()
endfunction()

function(validate name)
    run("${cli}" validate "$ENV{KANSOSEN_DATA_DIR}/plugins/lib${name}.so" --json)
    expect_output("\"passed\": ?true")
endfunction()

# Fails unless the AI wins at least 15 of 20 seeded games against random play.
function(expect_to_beat_random game ai)
    run("${cli}" match ${game} ${ai} random --games 20 --seed 1 --json ${ARGN})
    expect_output("\"wins\": ?(1[5-9]|20)[,}]")
endfunction()

function(expect_leaves count)
    run("${cli}" perft ${ARGN} --json)
    expect_output("\"leaves\": ?${count}[,}]")
endfunction()
