# kansosen_add_plugin(NAME SOURCES...)
#
# Adds a shared library target that exports only the entry point. Missing symbols fail the link
# instead of the load, and the library suits Android's 16 KB pages.
function(kansosen_add_plugin name)
    add_library(${name} SHARED ${ARGN})
    target_link_libraries(${name} PRIVATE Kansosen::sdk)
    set_target_properties(${name} PROPERTIES
        C_VISIBILITY_PRESET hidden
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)

    if(APPLE)
        target_link_options(${name} PRIVATE LINKER:-exported_symbol,_kansosen_plugin)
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
endfunction()
