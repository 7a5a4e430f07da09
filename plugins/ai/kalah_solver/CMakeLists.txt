kansosen_add_bundled_plugin(kalah_solver
    appraisal.cpp endgame.cpp estimator.cpp kalah_solver.cpp prover.cpp)
target_include_directories(kansosen_kalah_solver PRIVATE .. ../../games)

# Never installed, and run only where it was built.
add_executable(kalah-trainer)
kansosen_add_sources(kalah-trainer endgame.cpp estimator.cpp trainer/main.cpp)
target_include_directories(kalah-trainer PRIVATE .. ../../games)
target_link_libraries(kalah-trainer PRIVATE Kansosen::sdk)
target_compile_options(kalah-trainer PRIVATE -ffast-math)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND NOT CMAKE_CROSSCOMPILING)
    target_compile_options(kalah-trainer PRIVATE -march=native)
endif()
