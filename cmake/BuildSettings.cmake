# Language level, warnings, sanitizers and where outputs go.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The build tree has the layout of an installation, so programs find plugins the same way in both.
set(KANSOSEN_PLUGIN_SUBDIR lib/kansosen/plugins)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(KANSOSEN_MOBILE AND NOT ANDROID)
    # Stands in for the APK, as the place where the system's loader finds a bare name.
    list(APPEND CMAKE_BUILD_RPATH ${PROJECT_BINARY_DIR}/${KANSOSEN_PLUGIN_SUBDIR})
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${KANSOSEN_WERROR}>:/WX>)
else()
    # Leaving fields to their defaults is what designated initialisers are for.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers $<$<BOOL:${KANSOSEN_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 gives these falsely for std::string and std::optional when it optimises.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-restrict>
                        $<$<COMPILE_LANGUAGE:CXX>:-Wno-maybe-uninitialized>)
endif()

# System calls that differ are in folders of this name.
if(WIN32)
    set(KANSOSEN_SYSTEM windows)
    add_compile_definitions(NOMINMAX=1 WIN32_LEAN_AND_MEAN)
else()
    set(KANSOSEN_SYSTEM posix)
endif()
if(ANDROID)
    # NDK r27 links for 4 KB pages unless it is told otherwise.
    add_link_options(LINKER:-z,max-page-size=16384 LINKER:-z,common-page-size=16384)
endif()
if(MINGW)
    add_link_options(LINKER:--stack,8388608) # As on Linux, and for every thread.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # GCC does not align the stack for AVX on Windows, yet spills with aligned moves.
        add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move,-mbig-obj>)
    endif()
endif()

if(KANSOSEN_SANITIZE)
    add_compile_options(-fsanitize=${KANSOSEN_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${KANSOSEN_SANITIZE})
    if(KANSOSEN_SANITIZE MATCHES address AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # Checks written out at every access would make the build far slower. ASan still stops at a
        # null or wild pointer.
        add_compile_options(-fno-sanitize=null,alignment,vptr,pointer-overflow
                            --param=asan-instrumentation-with-call-threshold=0)
    endif()
endif()

if(KANSOSEN_LARGE_UNITS)
    # One folder's private names would hide another's. The other builds give the true warnings.
    add_compile_options(-Wno-shadow)
endif()

# Adds the current folder's sources to a target. Unity builds, which the presets turn on, compile
# each folder as one unit: parsing the libraries' headers is most of the cost of a build or a lint.
# Large units go further, for builds that are seldom edited and rebuilt.
function(kansosen_add_sources target)
    list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE sources)
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        if(KANSOSEN_LARGE_UNITS)
            set(group all)
        endif()
        set_source_files_properties(${source} TARGET_DIRECTORY ${target}
                                    PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# For code that never runs in a hot loop: smaller, and quicker to build.
function(kansosen_optimise_for_size target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Os>)
    endif()
endfunction()

# For code that tests search deeply with. Sanitizer builds, and the build type of
# `./dev check-ports`, are otherwise not optimised.
function(kansosen_optimise_when_sanitized target)
    if(KANSOSEN_SANITIZE OR CMAKE_BUILD_TYPE STREQUAL PortCheck)
        target_compile_options(${target} PRIVATE -O1)
    endif()
endfunction()
