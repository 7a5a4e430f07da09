find_package(Threads REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS filesystem)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(SQLite3 REQUIRED)

# For a library whose Debian package has no usable CMake package. Makes the target NAME::NAME.
function(kansosen_find_library name)
    find_path(${name}_INCLUDE_DIR ${name}.h REQUIRED)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    add_library(${name}::${name} UNKNOWN IMPORTED)
    set_target_properties(${name}::${name} PROPERTIES
        IMPORTED_LOCATION ${${name}_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()
kansosen_find_library(utf8proc)
kansosen_find_library(zstd)

if(KANSOSEN_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Qml Quick QuickControls2 LinguistTools)
endif()

if(KANSOSEN_TESTS)
    find_package(Catch2 REQUIRED)
    if(KANSOSEN_GUI)
        find_package(Qt6 6.4 REQUIRED COMPONENTS QuickTest Test)
    endif()
endif()
