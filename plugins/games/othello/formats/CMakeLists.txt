add_library(kansosen_othello_formats STATIC)
kansosen_add_sources(kansosen_othello_formats
    board_strings.cpp details.cpp diagrams.cpp formats.cpp game_line.cpp ggf.cpp json_games.cpp
    leftovers.cpp linked_game.cpp mixed_text.cpp passages.cpp pgn_reader.cpp
    pgn_writer.cpp sensei.cpp sgf_reader.cpp sgf_writer.cpp tokens.cpp transcript.cpp wthor.cpp)
target_link_libraries(kansosen_othello_formats
    PUBLIC kansosen_othello_rules kansosen_reading PRIVATE nlohmann_json::nlohmann_json)
kansosen_optimise_when_sanitized(kansosen_othello_formats)
if(NOT MSVC)
    target_compile_options(kansosen_othello_formats PRIVATE $<$<CONFIG:Release>:-O2>)
endif()
