kansosen_add_sources(kansosen_conformance
    extension_checks.cpp game_checks.cpp playouts.cpp rule_checks.cpp text_checks.cpp
    view_checks.cpp)
