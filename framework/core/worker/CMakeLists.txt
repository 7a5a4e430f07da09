kansosen_add_sources(kansosen_core channel.cpp probe.cpp worker_process.cpp worker_runner.cpp)

# Boost.Process is slow to compile, so only this unit sees it.
kansosen_add_sources(kansosen_core spawn/child_process.cpp)
target_link_libraries(kansosen_core PRIVATE Boost::filesystem)
