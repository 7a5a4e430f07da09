cmake_minimum_required(VERSION 3.22)
project(Kansosen VERSION 0.1.0 LANGUAGES C CXX)

option(KANSOSEN_GUI "Build the Qt Quick app" ON)
include(CMakeDependentOption)
cmake_dependent_option(KANSOSEN_MOBILE "Work as on Android" OFF "NOT ANDROID" ON)
option(KANSOSEN_ADDED_PLUGINS "Let users add plugins, which Google Play forbids" ON)
set(KANSOSEN_EXTRA_PLUGINS "" CACHE STRING "Other people's plugin libraries to bundle")
cmake_dependent_option(KANSOSEN_SERVER "Build the stats server and the MariaDB store" ON
                       "CMAKE_SYSTEM_NAME STREQUAL Linux;NOT KANSOSEN_MOBILE" OFF)
option(KANSOSEN_TESTS "Build the tests" OFF)
option(KANSOSEN_WERROR "Treat compiler warnings as errors" OFF)
# The macros of windows.h would reach every file.
cmake_dependent_option(KANSOSEN_LARGE_UNITS "In a unity build, make one unit of each target" OFF
                       "NOT WIN32" OFF)
set(KANSOSEN_SANITIZE "" CACHE STRING "Sanitizers, as given to -fsanitize")

if(ANDROID AND KANSOSEN_TESTS)
    message(FATAL_ERROR "The tests cannot be built for Android, because they start programs. Set "
                        "KANSOSEN_TESTS=OFF. The preset `mobile` tests the app as it works there.")
endif()

if(WIN32)
    enable_language(RC)
endif()
include(cmake/BuildSettings.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Translations.cmake)

# Everything a user runs, without the tests.
add_custom_target(products)

# The other components are plugins, sdk and server.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME app)

add_subdirectory(support)
add_subdirectory(framework/sdk)
add_subdirectory(framework/core)
add_subdirectory(plugins)
add_subdirectory(app)
if(NOT ANDROID)
    add_subdirectory(benchmarks)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(packaging/linux)
endif()

if(KANSOSEN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
