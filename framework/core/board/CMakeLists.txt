kansosen_add_sources(kansosen_core board_geometry.cpp piece_changes.cpp tap_input.cpp)
