add_library(kansosen_othello_search STATIC)
kansosen_add_sources(kansosen_othello_search
    book/book.cpp evaluation/network.cpp evaluation/patterns.cpp
    search/root.cpp search/stability.cpp search/table.cpp search/team.cpp)
# Each is compiled for its own instruction set, so they cannot share a unit.
target_sources(kansosen_othello_search PRIVATE simd/paths.cpp simd/portable.cpp)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_sources(kansosen_othello_search PRIVATE simd/avx2.cpp simd/avx512.cpp)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
    target_sources(kansosen_othello_search PRIVATE simd/neon.cpp)
endif()
target_include_directories(kansosen_othello_search PUBLIC .)
target_link_libraries(kansosen_othello_search
    PUBLIC kansosen_othello_rules Threads::Threads PRIVATE zstd::zstd)
kansosen_optimise_when_sanitized(kansosen_othello_search)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC would regroup the evaluation's long sums until they no longer fit in registers, and would
    # pack a board's two words into a vector by way of memory, which stalls.
    target_compile_options(kansosen_othello_search PRIVATE -fno-tree-reassoc -fno-tree-slp-vectorize)
endif()

set(weights ${CMAKE_CURRENT_SOURCE_DIR}/evaluation/weights.zst)
set(move_weights ${CMAKE_CURRENT_SOURCE_DIR}/evaluation/move-weights.bin)
set(book ${CMAKE_CURRENT_SOURCE_DIR}/book/book.bin)
set_source_files_properties(evaluation/built_in.cpp PROPERTIES
    COMPILE_DEFINITIONS "KANSOSEN_WEIGHTS=\"${weights}\";KANSOSEN_MOVE_WEIGHTS=\"${move_weights}\""
    OBJECT_DEPENDS "${weights};${move_weights}")
set_source_files_properties(book/built_in_book.cpp PROPERTIES
    COMPILE_DEFINITIONS KANSOSEN_BOOK="${book}" OBJECT_DEPENDS ${book})
target_sources(kansosen_othello_search PRIVATE book/built_in_book.cpp evaluation/built_in.cpp)

kansosen_add_bundled_plugin(othello_engine levels.cpp othello_engine.cpp plan.cpp thought.cpp)
target_link_libraries(kansosen_othello_engine PRIVATE kansosen_othello_search)

add_subdirectory(trainer)
