kansosen_add_bundled_plugin(sqlite
    database.cpp files.cpp queries.cpp recent_copy.cpp recovery.cpp rows.cpp salvage.cpp schema.cpp
    sqlite_store.cpp)
target_link_libraries(kansosen_sqlite PRIVATE SQLite::SQLite3)
kansosen_optimise_for_size(kansosen_sqlite)
