# Building this is the test: each header of the ABI is strict C99, and needs no other before it.
set(include_folder ${PROJECT_SOURCE_DIR}/framework/sdk/include)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${include_folder} ${include_folder}/*.h)

add_library(abi_headers_as_c99 OBJECT)
foreach(header IN LISTS headers)
    cmake_path(GET header STEM name)
    file(CONFIGURE OUTPUT ${name}.c CONTENT "#include <${header}>\n")
    target_sources(abi_headers_as_c99 PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
endforeach()
target_include_directories(abi_headers_as_c99 PRIVATE ${include_folder})
set_target_properties(abi_headers_as_c99 PROPERTIES
    C_STANDARD 99 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF UNITY_BUILD OFF)
if(NOT MSVC)
    target_compile_options(abi_headers_as_c99 PRIVATE -pedantic-errors -Werror=strict-prototypes)
endif()
