# The QML module Kansosen.Board. Link kansosen_board and kansosen_boardplugin, and name
# Kansosen_BoardPlugin in Q_IMPORT_QML_PLUGIN.
add_library(kansosen_board STATIC)
set_target_properties(kansosen_board PROPERTIES AUTOMOC ON QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
kansosen_add_sources(kansosen_board
    board_canvas.cpp board_input.cpp board_items.cpp board_model.cpp board_painter.cpp
    board_scene.cpp mark_painter.cpp piece_painter.cpp piece_sprite.cpp target_list.cpp)
# Qt's type registration includes headers by their bare names.
target_include_directories(kansosen_board PUBLIC ${PROJECT_SOURCE_DIR}/app PRIVATE .)
target_link_libraries(kansosen_board PUBLIC kansosen_core Qt6::Quick)
kansosen_optimise_for_size(kansosen_board)

set(board_qml_files)
foreach(name Board.qml GrowingLine.qml MovingPiece.qml)
    set(file ${PROJECT_SOURCE_DIR}/qml/board/${name})
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
    list(APPEND board_qml_files ${file})
endforeach()

qt_add_qml_module(kansosen_board
    URI Kansosen.Board
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Kansosen/Board
    IMPORT_PATH ${PROJECT_BINARY_DIR}/qml
    DEPENDENCIES QtQuick
    QML_FILES ${board_qml_files})
set_target_properties(kansosen_boardplugin PROPERTIES UNITY_BUILD OFF)
