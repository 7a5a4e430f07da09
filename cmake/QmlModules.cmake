# kansosen_add_qml_module(TARGET URI uri [DEPENDENCIES uri...] QML_FILES... [RESOURCES...])
#
# Makes a static library a QML module whose files all sit at its top, whatever their folders.
function(kansosen_add_qml_module target)
    cmake_parse_arguments(PARSE_ARGV 1 MODULE "" URI "DEPENDENCIES;QML_FILES;RESOURCES")
    foreach(file IN LISTS MODULE_QML_FILES MODULE_RESOURCES)
        cmake_path(GET file FILENAME name)
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
    endforeach()

    # Bytecode starts as fast as generated C++ does, at a fraction of the size and build time.
    set_target_properties(${target} PROPERTIES AUTOMOC ON QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
    kansosen_optimise_for_size(${target})
    string(REPLACE . / folder ${MODULE_URI})
    qt_add_qml_module(${target}
        URI ${MODULE_URI}
        VERSION 1.0
        RESOURCE_PREFIX /qt/qml
        OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/${folder}
        IMPORT_PATH ${PROJECT_BINARY_DIR}/qml
        DEPENDENCIES QtQuick ${MODULE_DEPENDENCIES}
        QML_FILES ${MODULE_QML_FILES}
        RESOURCES ${MODULE_RESOURCES})
    set_target_properties(${target}plugin PROPERTIES UNITY_BUILD OFF)

    # Each QML file becomes a source that holds little but its bytecode and Qt's headers.
    get_target_property(generated ${target} SOURCES)
    list(FILTER generated INCLUDE REGEX "qmlcache/.*_qml\\.cpp$")
    set_source_files_properties(${generated} PROPERTIES
        UNITY_GROUP generated SKIP_UNITY_BUILD_INCLUSION OFF)
endfunction()
