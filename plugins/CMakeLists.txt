# Bundled plugins see only the SDK, as a stranger's would.

add_custom_target(bundled_plugins)
add_dependencies(products bundled_plugins)

function(kansosen_add_bundled_plugin name)
    set(target kansosen_${name})
    set(folder ${PROJECT_BINARY_DIR}/${KANSOSEN_PLUGIN_SUBDIR})
    kansosen_add_plugin(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY ${folder} RUNTIME_OUTPUT_DIRECTORY ${folder} UNITY_BUILD_BATCH_SIZE 0)
    target_compile_definitions(${target} PRIVATE KANSOSEN_VERSION="${PROJECT_VERSION}")
    kansosen_optimise_when_sanitized(${target})
    add_dependencies(bundled_plugins ${target})
    install(TARGETS ${target}
            LIBRARY DESTINATION ${KANSOSEN_PLUGIN_SUBDIR} RUNTIME DESTINATION ${KANSOSEN_PLUGIN_SUBDIR})
endfunction()

add_subdirectory(games)
add_subdirectory(ai)
add_subdirectory(stores)
