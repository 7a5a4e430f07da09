add_subdirectory(worker)
add_subdirectory(cli)

if(KANSOSEN_GUI)
    add_subdirectory(gui)
endif()
if(KANSOSEN_SERVER)
    add_subdirectory(stats_server)
endif()
