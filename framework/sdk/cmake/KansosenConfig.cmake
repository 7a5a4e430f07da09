# find_package(Kansosen) gives the target Kansosen::sdk and the function kansosen_add_plugin.
if(CMAKE_VERSION VERSION_LESS 3.22)
    set(Kansosen_FOUND FALSE)
    set(Kansosen_NOT_FOUND_MESSAGE "Kansosen's SDK needs CMake 3.22 or later.")
    return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/KansosenTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/KansosenAddPlugin.cmake")
