add_library(kansosen_text_layout STATIC)
kansosen_add_sources(kansosen_text_layout layout/table.cpp layout/text_board.cpp)
target_include_directories(kansosen_text_layout PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(kansosen_text_layout PUBLIC kansosen_core PRIVATE fmt::fmt utf8proc::utf8proc)
kansosen_optimise_for_size(kansosen_text_layout)

add_executable(kansosen-cli)
target_link_libraries(kansosen-cli
    PRIVATE kansosen_core kansosen_conformance kansosen_text_layout CLI11::CLI11 fmt::fmt
            nlohmann_json::nlohmann_json)
kansosen_optimise_for_size(kansosen-cli)

kansosen_add_sources(kansosen-cli
    console.cpp context.cpp inputs.cpp main.cpp start_options.cpp system_language.cpp)

kansosen_add_sources(kansosen-cli
    ${KANSOSEN_SYSTEM}/standard_streams.cpp ${KANSOSEN_SYSTEM}/user_locale.cpp)

kansosen_add_sources(kansosen-cli nboard/inbox.cpp nboard/notation.cpp nboard/session.cpp)

# CLI11 is slow to compile, so only this unit sees it.
kansosen_add_sources(kansosen-cli parser/parser.cpp)

kansosen_add_sources(kansosen-cli
    commands/analyse.cpp
    commands/archive.cpp
    commands/backup.cpp
    commands/bench.cpp
    commands/commands.cpp
    commands/convert.cpp
    commands/explore.cpp
    commands/match.cpp
    commands/nboard.cpp
    commands/new.cpp
    commands/opening_stats.cpp
    commands/perft.cpp
    commands/play.cpp
    commands/plugins.cpp
    commands/puzzles.cpp
    commands/replay.cpp
    commands/review.cpp
    commands/review_numbers.cpp
    commands/stats.cpp
    commands/terminal_game.cpp
    commands/validate.cpp)

add_dependencies(kansosen-cli bundled_plugins)
add_dependencies(products kansosen-cli)
install(TARGETS kansosen-cli RUNTIME DESTINATION bin)
