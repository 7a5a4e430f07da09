kansosen_add_sources(kansosen_conformance
    edit_checks.cpp extension_checks.cpp format_checks.cpp game_checks.cpp history_checks.cpp
    playouts.cpp role_checks.cpp rule_checks.cpp text_checks.cpp view_checks.cpp)
