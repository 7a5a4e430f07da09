include(${PROJECT_SOURCE_DIR}/cmake/QmlModules.cmake)

add_subdirectory(board)

add_library(kansosen_gui STATIC)
foreach(feature IN ITEMS device common setup play review study practice learn editor exchange stats
                         sharing plugins backup home shell)
    file(GLOB sources CONFIGURE_DEPENDS ${feature}/*.cpp ${feature}/*.hpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    target_sources(kansosen_gui PRIVATE ${sources})
    # Qt's type registration includes headers by their bare names.
    target_include_directories(kansosen_gui PRIVATE ${feature})
    # A unit for each feature would parse Qt's headers twelve times.
    set(group pages)
    if(feature MATCHES "device|common|setup|play|review|practice")
        set(group games)
    endif()
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endforeach()
if(ANDROID)
    target_sources(kansosen_gui PRIVATE device/android/android_device.cpp device/android/java_device.cpp)
endif()
set_target_properties(kansosen_gui PROPERTIES UNITY_BUILD_MODE GROUP)
target_link_libraries(kansosen_gui PUBLIC kansosen_board Qt6::QuickControls2 PRIVATE kansosen_conformance Qt6::Network)

set(qml ${PROJECT_SOURCE_DIR}/qml)
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS ${qml}/*.qml)
list(FILTER qml_files EXCLUDE REGEX "/qml/board/[^/]*$")
if(Qt6_VERSION VERSION_LESS 6.9)
    list(REMOVE_ITEM qml_files ${qml}/shell/SystemBars.qml)
endif()
file(GLOB sounds CONFIGURE_DEPENDS ${qml}/controls/sounds/*.wav)
set_source_files_properties(${qml}/controls/Speech.qml ${qml}/controls/Icons.qml
                            ${qml}/controls/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
kansosen_add_qml_module(kansosen_gui
    URI Kansosen
    DEPENDENCIES Kansosen.Board
    QML_FILES ${qml_files}
    RESOURCES ${sounds} ${PROJECT_SOURCE_DIR}/packaging/icon.png)

file(GLOB catalogues CONFIGURE_DEPENDS i18n/kansosen_*.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue}
                       COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${compiled})
    list(APPEND compiled_catalogues ${compiled})
endforeach()
qt_add_resources(kansosen_gui translations
    PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})

# What a program links to get the whole interface.
add_library(kansosen_ui INTERFACE)
target_link_libraries(kansosen_ui INTERFACE kansosen_gui kansosen_guiplugin kansosen_boardplugin)

qt_add_executable(kansosen shell/main.cpp)
set_target_properties(kansosen PROPERTIES UNITY_BUILD OFF)
target_link_libraries(kansosen PRIVATE kansosen_ui Qt6::Network)
add_dependencies(products kansosen)
if(ANDROID)
    include(${PROJECT_SOURCE_DIR}/packaging/android/Package.cmake)
else()
    install(TARGETS kansosen)
endif()
if(WIN32)
    include(${PROJECT_SOURCE_DIR}/packaging/windows/Program.cmake)
elseif(APPLE)
    # macdeployqt follows this to Qt, and then turns it to the bundle's own copy.
    set_target_properties(kansosen PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
endif()
