add_subdirectory(sqlite)
if(KANSOSEN_SERVER)
    add_subdirectory(mariadb)
endif()
