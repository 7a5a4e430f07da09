# Each library comes from the system if it has one, and otherwise from PinnedSources.cmake.
option(KANSOSEN_PINNED_DEPENDENCIES "Build every library but Qt from its pinned sources" OFF)

# For a library whose Debian package has no usable CMake package. Makes the target NAME::NAME.
function(kansosen_find_library name)
    find_path(${name}_INCLUDE_DIR ${name}.h)
    find_library(${name}_LIBRARY ${name})
    if(${name}_INCLUDE_DIR AND ${name}_LIBRARY)
        add_library(${name}::${name} UNKNOWN IMPORTED)
        set_target_properties(${name}::${name} PROPERTIES
            IMPORTED_LOCATION ${${name}_LIBRARY}
            INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
    endif()
endfunction()

find_package(Threads REQUIRED)
if(NOT KANSOSEN_PINNED_DEPENDENCIES)
    find_package(Boost 1.74 CONFIG QUIET)
    find_package(fmt QUIET)
    find_package(spdlog QUIET)
    find_package(nlohmann_json 3.10 QUIET)
    find_package(CLI11 QUIET)
    find_package(SQLite3 QUIET)
    kansosen_find_library(utf8proc)
    kansosen_find_library(zstd)
    if(KANSOSEN_TESTS)
        find_package(Catch2 QUIET)
    endif()
endif()
include(${CMAKE_CURRENT_LIST_DIR}/PinnedSources.cmake)

if(KANSOSEN_SERVER)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(MariaDB REQUIRED IMPORTED_TARGET libmariadb)
    find_package(httplib CONFIG QUIET)
    if(NOT httplib_FOUND)
        pkg_check_modules(Httplib REQUIRED IMPORTED_TARGET cpp-httplib)
        add_library(httplib::httplib ALIAS PkgConfig::Httplib)
    endif()
endif()

if(KANSOSEN_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Qml Quick QuickControls2 LinguistTools)
endif()

if(KANSOSEN_TESTS AND KANSOSEN_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS QuickTest Test)
endif()
