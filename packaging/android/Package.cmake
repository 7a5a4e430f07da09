# Makes the target `kansosen` an Android app, for the one ABI of the Qt kit in use.
find_package(Qt6 6.11 REQUIRED COMPONENTS Network Multimedia)
qt_policy(SET QTP0002 NEW) # Generator expressions in the paths below.

include(${CMAKE_CURRENT_LIST_DIR}/OpenSsl.cmake)
get_target_property(plugins bundled_plugins KANSOSEN_FILES)
add_dependencies(kansosen bundled_plugins openssl)

# Qt packs the back ends of the modules that are linked. Only QML uses Multimedia.
target_link_libraries(kansosen PRIVATE Qt6::Network Qt6::Multimedia)

option(KANSOSEN_ANDROID_TRIAL "Make a separate app, for a package without the lasting key" ON)
set(KANSOSEN_VERSION_CODE 1 CACHE STRING "Android installs no update with a lower number")
set(KANSOSEN_BUILD_TOOLS 36.0.0 CACHE STRING "The version of the SDK's build tools")
if(NOT KANSOSEN_VERSION_CODE MATCHES "^[1-9][0-9]*$" OR KANSOSEN_VERSION_CODE GREATER 2100000000)
    message(FATAL_ERROR "KANSOSEN_VERSION_CODE must be a number from 1 to 2100000000")
endif()

# An app can be updated only with the key that signed it. One with a passing key must not hold the
# real id, or the real app could be installed only by deleting it with all its games.
set(application_id org.kansosen.Kansosen)
set(label Kansosen)
if(KANSOSEN_ANDROID_TRIAL)
    string(APPEND application_id .trial)
    string(APPEND label " Trial")
endif()

set_target_properties(kansosen PROPERTIES
    QT_ANDROID_PACKAGE_NAME ${application_id}
    QT_ANDROID_APP_NAME ${label}
    QT_ANDROID_VERSION_NAME ${PROJECT_VERSION}
    QT_ANDROID_VERSION_CODE ${KANSOSEN_VERSION_CODE}
    QT_ANDROID_SDK_BUILD_TOOLS_REVISION ${KANSOSEN_BUILD_TOOLS}
    QT_ANDROID_MIN_SDK_VERSION 28
    QT_ANDROID_TARGET_SDK_VERSION 36
    QT_ANDROID_COMPILE_SDK_VERSION 36
    QT_ANDROID_PACKAGE_SOURCE_DIR ${CMAKE_CURRENT_LIST_DIR}/package
    QT_ANDROID_EXTRA_LIBS "${openssl_libraries};${plugins}"
    # Scanned for the QML modules to pack. The files belong to other targets, so Qt is told where.
    QT_QML_ROOT_PATH ${PROJECT_SOURCE_DIR}/qml)
