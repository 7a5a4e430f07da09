# Bundled plugins see only the SDK, as a stranger's would, and what is in support/.

add_custom_target(bundled_plugins)
add_dependencies(products bundled_plugins)

# A mobile build packs these files, and loads them by these names.
function(kansosen_list_bundled_plugin file name)
    set_property(TARGET bundled_plugins APPEND PROPERTY KANSOSEN_FILES ${file})
    set_property(TARGET bundled_plugins APPEND PROPERTY KANSOSEN_FILE_NAMES ${name})
endfunction()

# kansosen_add_bundled_plugin(NAME [COMPONENT component] SOURCES... [SHARED_TEXTS contexts...])
#
# The plugin embeds the translations of its own folder, and those of the shared code that it names.
function(kansosen_add_bundled_plugin name)
    cmake_parse_arguments(PARSE_ARGV 1 PLUGIN "" COMPONENT SHARED_TEXTS)
    if(NOT PLUGIN_COMPONENT)
        set(PLUGIN_COMPONENT plugins)
    endif()
    set(target kansosen_${name})
    set(folder ${PROJECT_BINARY_DIR}/${KANSOSEN_PLUGIN_SUBDIR})
    kansosen_add_plugin(${target} ${PLUGIN_UNPARSED_ARGUMENTS})
    set_target_properties(${target} PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY ${folder} RUNTIME_OUTPUT_DIRECTORY ${folder} UNITY_BUILD_BATCH_SIZE 0)
    target_compile_definitions(${target} PRIVATE KANSOSEN_VERSION="${PROJECT_VERSION}")
    file(RELATIVE_PATH context ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    kansosen_embed_translations(${target} ${context} ${PLUGIN_SHARED_TEXTS} sdk)
    kansosen_optimise_when_sanitized(${target})
    add_dependencies(bundled_plugins ${target})
    kansosen_list_bundled_plugin($<TARGET_FILE:${target}> $<TARGET_FILE_NAME:${target}>)
    install(TARGETS ${target}
            LIBRARY DESTINATION ${KANSOSEN_PLUGIN_SUBDIR} COMPONENT ${PLUGIN_COMPONENT}
            RUNTIME DESTINATION ${KANSOSEN_PLUGIN_SUBDIR} COMPONENT ${PLUGIN_COMPONENT})
endfunction()

add_subdirectory(games)
add_subdirectory(ai)
add_subdirectory(stores)

foreach(library IN LISTS KANSOSEN_EXTRA_PLUGINS)
    cmake_path(ABSOLUTE_PATH library BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    cmake_path(GET library FILENAME name)
    if(NOT EXISTS ${library} OR IS_DIRECTORY ${library})
        message(FATAL_ERROR "KANSOSEN_EXTRA_PLUGINS: ${library} is not a file")
    elseif(KANSOSEN_MOBILE AND NOT name MATCHES "^lib[A-Za-z0-9_.+-]+\\.so$")
        message(FATAL_ERROR "KANSOSEN_EXTRA_PLUGINS: Android needs a name like libnim.so, not ${name}")
    elseif(name MATCHES "^(lib)?kansosen_" OR name IN_LIST extra_names)
        message(FATAL_ERROR "KANSOSEN_EXTRA_PLUGINS: the name ${name} is reserved or already taken")
    endif()
    list(APPEND extra_names ${name})
    set(copy ${PROJECT_BINARY_DIR}/${KANSOSEN_PLUGIN_SUBDIR}/${name})
    configure_file(${library} ${copy} COPYONLY)
    kansosen_list_bundled_plugin(${copy} ${name})
    install(FILES ${copy} DESTINATION ${KANSOSEN_PLUGIN_SUBDIR} COMPONENT plugins)
endforeach()
