kansosen_add_test(store_conformance_test broken_store.cpp store_conformance_test.cpp)
target_link_libraries(store_conformance_test PRIVATE kansosen_conformance)

kansosen_add_test(sqlite_store_test THREADED
    sqlite_damage_test.cpp sqlite_files_test.cpp sqlite_sharing_test.cpp)
target_link_libraries(sqlite_store_test PRIVATE SQLite::SQLite3)
if(TARGET pinned_SQLite3)
    target_compile_definitions(sqlite_store_test PRIVATE SQLITE_IS_LINKED_IN)
endif()
