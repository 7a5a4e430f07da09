# Bundled plugins see only the SDK, as a stranger's would.

add_custom_target(bundled_plugins)
add_dependencies(products bundled_plugins)

# kansosen_add_bundled_plugin(NAME [COMPONENT component] SOURCES...)
function(kansosen_add_bundled_plugin name)
    cmake_parse_arguments(PARSE_ARGV 1 PLUGIN "" COMPONENT "")
    if(NOT PLUGIN_COMPONENT)
        set(PLUGIN_COMPONENT plugins)
    endif()
    set(target kansosen_${name})
    set(folder ${PROJECT_BINARY_DIR}/${KANSOSEN_PLUGIN_SUBDIR})
    kansosen_add_plugin(${target} ${PLUGIN_UNPARSED_ARGUMENTS})
    set_target_properties(${target} PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY ${folder} RUNTIME_OUTPUT_DIRECTORY ${folder} UNITY_BUILD_BATCH_SIZE 0)
    target_compile_definitions(${target} PRIVATE KANSOSEN_VERSION="${PROJECT_VERSION}")
    kansosen_optimise_when_sanitized(${target})
    add_dependencies(bundled_plugins ${target})
    install(TARGETS ${target}
            LIBRARY DESTINATION ${KANSOSEN_PLUGIN_SUBDIR} COMPONENT ${PLUGIN_COMPONENT}
            RUNTIME DESTINATION ${KANSOSEN_PLUGIN_SUBDIR} COMPONENT ${PLUGIN_COMPONENT})
endfunction()

add_subdirectory(games)
add_subdirectory(ai)
add_subdirectory(stores)
