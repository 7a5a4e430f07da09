add_library(kansosen_connect_four_solver STATIC)
kansosen_add_sources(kansosen_connect_four_solver solver/openings.cpp solver/solver.cpp)
target_include_directories(kansosen_connect_four_solver PUBLIC .)
kansosen_optimise_when_sanitized(kansosen_connect_four_solver)

kansosen_add_bundled_plugin(connect_four_engine
    connect_four_engine.cpp judgement.cpp oracle.cpp plan.cpp thought.cpp)
target_link_libraries(kansosen_connect_four_engine PRIVATE kansosen_connect_four_solver)

set(openings ${CMAKE_CURRENT_SOURCE_DIR}/openings.bin)
set_source_files_properties(built_in.cpp PROPERTIES
    COMPILE_DEFINITIONS KANSOSEN_OPENINGS="${openings}" OBJECT_DEPENDS ${openings})
target_sources(kansosen_connect_four_engine PRIVATE built_in.cpp)

# Never installed.
add_executable(connect-four-table-maker table_maker/main.cpp)
target_link_libraries(connect-four-table-maker PRIVATE kansosen_connect_four_solver)
