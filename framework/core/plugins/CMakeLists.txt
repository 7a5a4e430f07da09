kansosen_add_sources(kansosen_core
    crash_watch.cpp game.cpp library.cpp library_description.cpp library_file.cpp options.cpp
    plugin.cpp registry.cpp report_checks.cpp resident_file.cpp searcher.cpp store.cpp strategy.cpp
    table_checks.cpp unit.cpp view_reader.cpp)
kansosen_add_sources(kansosen_core
    ${KANSOSEN_SYSTEM}/crash_handlers.cpp ${KANSOSEN_SYSTEM}/library_headers.cpp)
