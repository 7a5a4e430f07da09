kansosen_add_bundled_plugin(general
    allowance.cpp choice.cpp general.cpp thought.cpp
    knowledge/evaluator.cpp knowledge/regression.cpp knowledge/study.cpp
    knowledge/survey.cpp
    lookahead/deepening.cpp lookahead/lookahead.cpp
    sampling/playouts.cpp sampling/sampling.cpp sampling/tree.cpp
    solver/proofs.cpp solver/solver.cpp
    SHARED_TEXTS plugins/ai/common)
target_include_directories(kansosen_general PRIVATE ..)
find_package(Threads REQUIRED)
target_link_libraries(kansosen_general PRIVATE Threads::Threads)
