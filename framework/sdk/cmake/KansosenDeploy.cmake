# cmake -DLIBRARY=FILE -P KansosenDeploy.cmake copies a library into the user's plugin folder.
cmake_minimum_required(VERSION 3.22)

if(NOT "$ENV{KANSOSEN_DATA_DIR}" STREQUAL "")
    set(data "$ENV{KANSOSEN_DATA_DIR}")
elseif(CMAKE_HOST_WIN32)
    set(data "$ENV{LOCALAPPDATA}/Kansosen")
elseif(CMAKE_HOST_APPLE)
    set(data "$ENV{HOME}/Library/Application Support/Kansosen")
elseif(IS_ABSOLUTE "$ENV{XDG_DATA_HOME}")
    set(data "$ENV{XDG_DATA_HOME}/kansosen")
else()
    set(data "$ENV{HOME}/.local/share/kansosen")
endif()

# Writing into a library that is loaded crashes the program that loaded it. Renaming does not.
cmake_path(GET LIBRARY FILENAME name)
set(installed "${data}/plugins/${name}")
file(MAKE_DIRECTORY "${data}/plugins")
file(COPY_FILE "${LIBRARY}" "${installed}.tmp")
file(RENAME "${installed}.tmp" "${installed}")
message(STATUS "Installed ${installed}")
