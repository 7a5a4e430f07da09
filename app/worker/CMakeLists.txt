add_executable(kansosen-worker)
kansosen_add_sources(kansosen-worker channel.cpp main.cpp servant.cpp ${KANSOSEN_SYSTEM}/host_streams.cpp)
if(NOT WIN32)
    kansosen_add_sources(kansosen-worker posix/guardian.cpp)
endif()
target_include_directories(kansosen-worker PRIVATE ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(kansosen-worker PRIVATE kansosen_core kansosen_conformance kansosen_support)
kansosen_optimise_for_size(kansosen-worker)

# Whatever needs the plugins needs the program that probes them.
add_dependencies(bundled_plugins kansosen-worker)
add_dependencies(products kansosen-worker)
install(TARGETS kansosen-worker RUNTIME DESTINATION bin)
