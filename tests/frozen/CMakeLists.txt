# Plugins that were built for version 1 of the ABI must keep working. They see only its frozen headers.
add_library(frozen_v1 MODULE v1/ai.c v1/game.c v1/library.c v1/store.c)
target_include_directories(frozen_v1 PRIVATE v1/include)
set_target_properties(frozen_v1 PROPERTIES C_VISIBILITY_PRESET hidden UNITY_BUILD OFF)

kansosen_add_test(frozen_abi_test frozen_abi_test.cpp)
target_link_libraries(frozen_abi_test PRIVATE kansosen_conformance)
target_compile_definitions(frozen_abi_test PRIVATE FROZEN_V1="$<TARGET_FILE:frozen_v1>")
add_dependencies(frozen_abi_test frozen_v1)

add_test(NAME frozen_checksums
         COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/checksums.cmake)

if(NOT MSVC AND NOT KANSOSEN_SANITIZE)
    add_test(NAME frozen_declarations COMMAND ${CMAKE_COMMAND}
        -DCURRENT=${PROJECT_SOURCE_DIR}/framework/sdk/include -DCXX=${CMAKE_CXX_COMPILER}
        -DWORK=${CMAKE_CURRENT_BINARY_DIR}/declarations
        -P ${CMAKE_CURRENT_SOURCE_DIR}/declarations.cmake)
    if(CMAKE_HOST_UNIX)
        add_test(NAME frozen_tool COMMAND ${CMAKE_COMMAND}
            -DCXX=${CMAKE_CXX_COMPILER} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/tool
            -P ${CMAKE_CURRENT_SOURCE_DIR}/freeze_tool.cmake)
    endif()
endif()
