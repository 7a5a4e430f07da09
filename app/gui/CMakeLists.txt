include(${PROJECT_SOURCE_DIR}/cmake/QmlModules.cmake)

add_subdirectory(board)

add_library(kansosen_gui STATIC)
kansosen_add_sources(kansosen_gui
    controllers/app.cpp controllers/duties_controller.cpp controllers/home_controller.cpp
    controllers/install_controller.cpp controllers/play_controller.cpp controllers/play_status.cpp
    controllers/plugins_controller.cpp controllers/review_controller.cpp controllers/setup_controller.cpp
    controllers/stats_controller.cpp
    models/ai_choice.cpp models/app_settings.cpp models/library_summary.cpp models/option_form.cpp
    models/plugin_watcher.cpp models/position_display.cpp models/row_model.cpp
    controllers/practice_controller.cpp controllers/progress_controller.cpp controllers/review_card.cpp
    models/demonstration.cpp models/line_board.cpp
    controllers/editor_controller.cpp
    exchange/chosen_files.cpp exchange/collection_model.cpp exchange/export_controller.cpp
    exchange/import_controller.cpp exchange/imported_controller.cpp
    sharing/server_link.cpp sharing/sharing_controller.cpp
    items/chances_graph.cpp
    language.cpp self_test.cpp startup.cpp)
target_sources(kansosen_gui PRIVATE exchange/fallback_dialog.hpp models/seat_status.hpp)
# Qt's type registration includes headers by their bare names.
target_include_directories(kansosen_gui PRIVATE controllers exchange items models sharing)
target_link_libraries(kansosen_gui PUBLIC kansosen_board Qt6::QuickControls2 PRIVATE kansosen_conformance Qt6::Network)

set(qml ${PROJECT_SOURCE_DIR}/qml)
file(GLOB qml_files CONFIGURE_DEPENDS
    ${qml}/*.qml ${qml}/charts/*.qml ${qml}/controls/*.qml ${qml}/exchange/*.qml ${qml}/pages/*.qml
    ${qml}/parts/*.qml ${qml}/sounds/*.qml ${qml}/theme/*.qml)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.9)
    list(APPEND qml_files ${qml}/mobile/SystemBars.qml)
endif()
file(GLOB sounds CONFIGURE_DEPENDS ${qml}/sounds/*.wav)
set_source_files_properties(${qml}/controls/Speech.qml ${qml}/theme/Icons.qml ${qml}/theme/Theme.qml
                            PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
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

qt_add_executable(kansosen main.cpp)
set_target_properties(kansosen PROPERTIES UNITY_BUILD OFF)
target_link_libraries(kansosen PRIVATE kansosen_ui)
add_dependencies(products kansosen)
if(ANDROID)
    include(${PROJECT_SOURCE_DIR}/packaging/android/Package.cmake)
else()
    install(TARGETS kansosen)
endif()
