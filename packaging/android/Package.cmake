# Makes the target `kansosen` an Android app, for the one ABI of the Qt kit in use.
find_package(Qt6 6.11 REQUIRED COMPONENTS Network Multimedia)
qt_policy(SET QTP0002 NEW) # Generator expressions in the paths below.

include(${CMAKE_CURRENT_LIST_DIR}/OpenSsl.cmake)
get_target_property(plugins bundled_plugins KANSOSEN_FILES)
add_dependencies(kansosen bundled_plugins openssl)

# Qt packs the back ends of the modules that are linked. Only QML uses Multimedia.
target_link_libraries(kansosen PRIVATE Qt6::Network Qt6::Multimedia)
target_link_options(kansosen PRIVATE LINKER:-z,max-page-size=16384)

math(EXPR version_code
     "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")
set_target_properties(kansosen PROPERTIES
    QT_ANDROID_PACKAGE_NAME org.kansosen.Kansosen
    QT_ANDROID_APP_NAME Kansosen
    QT_ANDROID_VERSION_NAME ${PROJECT_VERSION}
    QT_ANDROID_VERSION_CODE ${version_code}
    QT_ANDROID_MIN_SDK_VERSION 28
    QT_ANDROID_TARGET_SDK_VERSION 36
    QT_ANDROID_COMPILE_SDK_VERSION 36
    QT_ANDROID_PACKAGE_SOURCE_DIR ${CMAKE_CURRENT_LIST_DIR}/package
    QT_ANDROID_EXTRA_LIBS "${openssl_libraries};${plugins}"
    # Scanned for the QML modules to pack. The files belong to other targets, so Qt is told where.
    QT_QML_ROOT_PATH ${PROJECT_SOURCE_DIR}/qml)
