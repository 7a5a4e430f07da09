kansosen_add_sources(kansosen_conformance
    store_checks.cpp store_descriptions.cpp store_samples.cpp store_trial.cpp)
