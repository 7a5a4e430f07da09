kansosen_add_sources(kansosen_core
    files.cpp identity.cpp language.cpp logging.cpp paths.cpp unicode.cpp)
