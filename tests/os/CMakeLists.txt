# The programs that it starts are lines of shell. On Windows, the tests of the worker, the command
# line and the NBoard plugin are what exercise support/os.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    kansosen_add_test(subprocess_test subprocess_test.cpp)
endif()
