
# Stands in for the part of Qt Declarative that is installed only for Android.
function(_qt_internal_collect_qml_root_paths)
endfunction()

function(_qt_internal_generate_android_qml_deployment_settings settings target)
    _qt_internal_add_android_deployment_list_property(${settings} qml-root-path
        ${target} _qt_android_native_qml_root_paths)
    _qt_internal_add_tool_to_android_deployment_settings(${settings} qmlimportscanner
        qml-importscanner-binary ${target})
    set(${settings} "${${settings}} \"qml-import-paths\": \"${CMAKE_BINARY_DIR}/qml\",\n" PARENT_SCOPE)
endfunction()
