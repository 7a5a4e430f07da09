# kansosen_add_plugin(NAME SOURCES...)
#
# Adds a shared library target that exports only the entry point. Missing symbols fail the link
# instead of the load, and the library suits Android's 16 KB pages.
#
# With the installed package, a build without a build type is optimised and has debug information,
# and the target `deploy_plugins` copies every such library into the user's plugin folder.
function(kansosen_add_plugin name)
    add_library(${name} SHARED ${ARGN})
    target_link_libraries(${name} PRIVATE Kansosen::sdk)
    set_target_properties(${name} PROPERTIES
        C_VISIBILITY_PRESET hidden
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)

    if(APPLE)
        target_link_options(${name} PRIVATE LINKER:-exported_symbol,_kansosen_plugin)
    elseif(MINGW)
        # Otherwise it loads only where its compiler's own DLLs are installed.
        target_link_options(${name} PRIVATE -static)
    elseif(NOT WIN32)
        set(exports ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/plugin.map)
        set_property(TARGET ${name} APPEND PROPERTY LINK_DEPENDS ${exports})
        target_link_options(${name} PRIVATE
            LINKER:--version-script=${exports} LINKER:-z,max-page-size=16384)
        # Clang leaves a sanitizer's symbols for the program to supply.
        if(NOT KANSOSEN_SANITIZE AND NOT "${CMAKE_C_FLAGS} ${CMAKE_CXX_FLAGS}" MATCHES -fsanitize)
            target_link_options(${name} PRIVATE LINKER:-z,defs)
        endif()
    endif()

    get_target_property(is_installed Kansosen::sdk IMPORTED)
    if(is_installed)
        _kansosen_optimise_by_default(${name})
        _kansosen_add_deployment(${name})
    endif()
endfunction()

# Every AI searches through the game's code, so an unoptimised game makes them all slow.
function(_kansosen_optimise_by_default name)
    if(NOT MSVC AND NOT " ${CMAKE_C_FLAGS} ${CMAKE_CXX_FLAGS}" MATCHES " -O")
        target_compile_options(${name} BEFORE PRIVATE "$<$<CONFIG:>:-O2;-g>")
    endif()
endfunction()

function(_kansosen_add_deployment name)
    if(NOT TARGET deploy_plugins)
        add_custom_target(deploy_plugins)
    endif()
    add_custom_target(deploy_${name}_plugin
        COMMAND ${CMAKE_COMMAND} -DLIBRARY=$<TARGET_FILE:${name}>
                -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/KansosenDeploy.cmake
        WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}
        VERBATIM)
    add_dependencies(deploy_${name}_plugin ${name})
    add_dependencies(deploy_plugins deploy_${name}_plugin)
endfunction()
