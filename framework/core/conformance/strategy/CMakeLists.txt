kansosen_add_sources(kansosen_conformance
    brute_force.cpp strategy_checks.cpp strategy_trial.cpp value_checks.cpp)
