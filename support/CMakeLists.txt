# Code that core, the bundled plugins and the tests all link. It uses only the standard library and
# the system. Its headers are included as "os/...", because "support/..." is tests/support.
add_library(kansosen_support STATIC)
kansosen_add_sources(kansosen_support os/subprocess.cpp os/${KANSOSEN_SYSTEM}/subprocess.cpp)
if(NOT WIN32)
    kansosen_add_sources(kansosen_support os/posix/link.cpp)
endif()
target_include_directories(kansosen_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
kansosen_optimise_for_size(kansosen_support)

# What the readers of different games' files have in common. Included as "reading/...".
add_library(kansosen_reading STATIC)
kansosen_add_sources(kansosen_reading
    reading/annotations.cpp reading/drawn_board.cpp reading/file_details.cpp reading/game_tree.cpp
    reading/links.cpp reading/pgn_comments.cpp reading/pgn_writer.cpp reading/sgf.cpp)
target_include_directories(kansosen_reading PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(kansosen_reading PUBLIC Kansosen::sdk)
kansosen_optimise_when_sanitized(kansosen_reading)
if(NOT MSVC)
    target_compile_options(kansosen_reading PRIVATE $<$<CONFIG:Release>:-O2>)
endif()
