kansosen_add_bundled_plugin(sqlite
    database.cpp queries.cpp recovery.cpp rows.cpp schema.cpp sqlite_store.cpp)
target_link_libraries(kansosen_sqlite PRIVATE SQLite::SQLite3)
kansosen_optimise_for_size(kansosen_sqlite)
