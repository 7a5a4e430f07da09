add_library(kansosen_othello_formats STATIC)
kansosen_add_sources(kansosen_othello_formats
    board_strings.cpp details.cpp formats.cpp game_line.cpp ggf.cpp passages.cpp pgn_reader.cpp
    pgn_writer.cpp quest.cpp sgf_reader.cpp sgf_writer.cpp tokens.cpp transcript.cpp wthor.cpp)
target_link_libraries(kansosen_othello_formats PUBLIC kansosen_othello_rules)
kansosen_optimise_when_sanitized(kansosen_othello_formats)
if(NOT MSVC)
    target_compile_options(kansosen_othello_formats PRIVATE $<$<CONFIG:Release>:-O2>)
endif()
