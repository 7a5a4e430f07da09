# Never installed, and run only where it was built.
add_executable(othello-trainer)
kansosen_add_sources(othello-trainer
    book_building.cpp endgames.cpp fitting.cpp main.cpp measures.cpp model.cpp move_fitting.cpp proofs.cpp openings.cpp samples.cpp self_play.cpp
    teacher.cpp)
target_link_libraries(othello-trainer PRIVATE kansosen_othello_search)
target_compile_options(othello-trainer PRIVATE -ffast-math)
kansosen_optimise_when_sanitized(othello-trainer)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND NOT CMAKE_CROSSCOMPILING)
    target_compile_options(othello-trainer PRIVATE -march=native)
endif()
