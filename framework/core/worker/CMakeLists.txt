kansosen_add_sources(kansosen_core channel.cpp probe.cpp worker_process.cpp worker_runner.cpp)
kansosen_add_sources(kansosen_core spawn/child_process.cpp)
