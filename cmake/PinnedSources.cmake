# Builds a dependency from pinned sources, for systems that have no package of it.
#
# The libraries' own build files are not used: they would add install rules, options and programs.
# FETCHCONTENT_SOURCE_DIR_<NAME> names a folder to use in place of a download.
include(FetchContent)
if(POLICY CMP0135)
    cmake_policy(SET CMP0135 NEW)
endif()

# kansosen_build_dependency(NAME TARGET INCLUDE folder [SOURCES glob...] FROM download-option...)
#
# Makes TARGET, which is header-only without SOURCES. Its real name is pinned_NAME.
function(kansosen_build_dependency name target)
    cmake_parse_arguments(PARSE_ARGV 2 PIN "" INCLUDE "SOURCES;FROM")
    message(STATUS "Building ${name} from source")
    FetchContent_Declare(${name} ${PIN_FROM} SOURCE_SUBDIR no-build-files)
    FetchContent_MakeAvailable(${name})
    string(TOLOWER ${name} lower)
    set(root ${${lower}_SOURCE_DIR})

    set(library pinned_${name})
    if(PIN_SOURCES)
        list(TRANSFORM PIN_SOURCES PREPEND ${root}/)
        file(GLOB sources ${PIN_SOURCES})
        add_library(${library} STATIC EXCLUDE_FROM_ALL ${sources})
        set_target_properties(${library} PROPERTIES
            C_EXTENSIONS ON C_VISIBILITY_PRESET hidden UNITY_BUILD OFF)
        target_compile_options(${library} PRIVATE -w)
        target_include_directories(${library} SYSTEM PUBLIC ${root}/${PIN_INCLUDE})
    else()
        add_library(${library} INTERFACE)
        target_include_directories(${library} SYSTEM INTERFACE ${root}/${PIN_INCLUDE})
    endif()
    add_library(${target} ALIAS ${library})
endfunction()

if(NOT TARGET Boost::headers)
    kansosen_build_dependency(Boost Boost::headers INCLUDE . FROM
        URL https://archives.boost.io/release/1.88.0/source/boost_1_88_0.tar.bz2
        URL_HASH SHA256=46d9d2c06637b219270877c9e16155cbd015b6dc84349af064c088e9b5b12f7b)
endif()

if(NOT TARGET fmt::fmt)
    kansosen_build_dependency(fmt fmt::fmt INCLUDE include SOURCES src/format.cc FROM
        GIT_REPOSITORY https://github.com/fmtlib/fmt.git
        GIT_TAG 40626af88bd7df9a5fb80be7b25ac85b122d6c21) # 11.2.0
endif()

if(NOT TARGET spdlog::spdlog)
    kansosen_build_dependency(spdlog spdlog::spdlog INCLUDE include FROM
        GIT_REPOSITORY https://github.com/gabime/spdlog.git
        GIT_TAG 6fa36017cfd5731d617e1a934f0e5ea9c4445b13) # 1.15.3
    target_compile_definitions(pinned_spdlog INTERFACE SPDLOG_FMT_EXTERNAL)
    target_link_libraries(pinned_spdlog INTERFACE fmt::fmt Threads::Threads)
endif()

if(NOT TARGET nlohmann_json::nlohmann_json)
    kansosen_build_dependency(nlohmann_json nlohmann_json::nlohmann_json INCLUDE include FROM
        GIT_REPOSITORY https://github.com/nlohmann/json.git
        GIT_TAG 9cca280a4d0ccf0c08f47a99aa71d1b0e52f8d03) # 3.11.3
endif()

if(NOT TARGET CLI11::CLI11)
    kansosen_build_dependency(CLI11 CLI11::CLI11 INCLUDE include FROM
        GIT_REPOSITORY https://github.com/CLIUtils/CLI11.git
        GIT_TAG 4160d259d961cd393fd8d67590a8c7d210207348) # 2.5.0
endif()

if(NOT TARGET SQLite::SQLite3)
    kansosen_build_dependency(SQLite3 SQLite::SQLite3 INCLUDE . SOURCES sqlite3.c FROM
        URL https://www.sqlite.org/2025/sqlite-amalgamation-3500400.zip
        URL_HASH SHA256=1d3049dd0f830a025a53105fc79fd2ab9431aea99e137809d064d8ee8356b032)
    target_compile_definitions(pinned_SQLite3 PRIVATE SQLITE_OMIT_LOAD_EXTENSION)
    target_link_libraries(pinned_SQLite3 PRIVATE Threads::Threads)
endif()

if(NOT TARGET utf8proc::utf8proc)
    kansosen_build_dependency(utf8proc utf8proc::utf8proc INCLUDE . SOURCES utf8proc.c FROM
        GIT_REPOSITORY https://github.com/JuliaStrings/utf8proc.git
        GIT_TAG e5e799221b45bbb90f5fdc5c69b6b8dfbf017e78) # 2.11.3
    target_compile_definitions(pinned_utf8proc PUBLIC UTF8PROC_STATIC)
endif()

if(NOT TARGET zstd::zstd)
    kansosen_build_dependency(zstd zstd::zstd INCLUDE lib
        SOURCES lib/common/*.c lib/compress/*.c lib/decompress/*.c FROM
        GIT_REPOSITORY https://github.com/facebook/zstd.git
        GIT_TAG 794ea1b0afca0f020f4e57b6732332231fb23c70) # 1.5.6
    # It unpacks one file, once. Its forced inlining would cost minutes of building.
    target_compile_definitions(pinned_zstd PRIVATE ZSTD_DISABLE_ASM ZSTD_NO_INLINE)
endif()

if(NOT TARGET minizip::minizip)
    kansosen_build_dependency(zlib minizip::minizip INCLUDE .
        SOURCES adler32.c crc32.c inf*.c zutil.c contrib/minizip/ioapi.c contrib/minizip/unzip.c FROM
        GIT_REPOSITORY https://github.com/madler/zlib.git
        GIT_TAG 51b7f2abdade71cd9bb0e7a373ef2610ec6f9daf) # 1.3.1
    FetchContent_GetProperties(zlib)
    target_include_directories(pinned_zlib SYSTEM PUBLIC ${zlib_SOURCE_DIR}/contrib)
    # Archives are read from memory, so minizip needs none of the system's 64-bit file calls.
    target_compile_definitions(pinned_zlib PRIVATE USE_FILE32API)
endif()

if(NOT TARGET ICU::uc)
    include(${CMAKE_CURRENT_LIST_DIR}/PinnedIcu.cmake)
endif()

if(KANSOSEN_TESTS AND NOT TARGET Catch2::Catch2WithMain)
    kansosen_build_dependency(Catch2 Catch2::Catch2WithMain INCLUDE single_include
        SOURCES src/catch_with_main.cpp FROM
        GIT_REPOSITORY https://github.com/catchorg/Catch2.git
        GIT_TAG 182c910b4b63ff587a3440e08f84f70497e49a81) # 2.13.10
    target_compile_options(pinned_Catch2 PRIVATE -O0)
endif()
