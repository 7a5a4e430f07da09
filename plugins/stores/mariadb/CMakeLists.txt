kansosen_add_bundled_plugin(mariadb COMPONENT server
    address.cpp mariadb_store.cpp queries.cpp schema.cpp session.cpp tls_wishes.cpp)
target_link_libraries(kansosen_mariadb PRIVATE PkgConfig::MariaDB kansosen_reading)
kansosen_optimise_for_size(kansosen_mariadb)
