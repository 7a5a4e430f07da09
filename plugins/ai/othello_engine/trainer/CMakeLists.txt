# Never installed, and run only where it was built.
add_executable(othello-trainer)
kansosen_add_sources(othello-trainer
    fitting.cpp main.cpp measures.cpp model.cpp openings.cpp samples.cpp self_play.cpp)
target_link_libraries(othello-trainer PRIVATE kansosen_othello_search)
target_compile_options(othello-trainer PRIVATE -ffast-math)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND NOT CMAKE_CROSSCOMPILING)
    target_compile_options(othello-trainer PRIVATE -march=native)
endif()
