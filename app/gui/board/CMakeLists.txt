# The QML module Kansosen.Board. Link kansosen_board and kansosen_boardplugin, and name
# Kansosen_BoardPlugin in Q_IMPORT_QML_PLUGIN.
add_library(kansosen_board STATIC)
kansosen_add_sources(kansosen_board
    board_canvas.cpp board_entry.cpp board_input.cpp board_items.cpp board_model.cpp
    board_painter.cpp board_picture.cpp board_scene.cpp board_speech.cpp figure_painter.cpp
    mark_painter.cpp move_marks.cpp piece_painter.cpp piece_sprite.cpp target_list.cpp)
# Qt's type registration includes headers by their bare names.
target_include_directories(kansosen_board PUBLIC ${PROJECT_SOURCE_DIR}/app PRIVATE .)
target_link_libraries(kansosen_board PUBLIC kansosen_core Qt6::Quick)

file(GLOB qml_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/board/*.qml)
kansosen_add_qml_module(kansosen_board URI Kansosen.Board QML_FILES ${qml_files})
