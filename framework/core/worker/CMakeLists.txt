kansosen_add_sources(kansosen_core frames.cpp probe.cpp worker_process.cpp worker_runner.cpp
                     ${KANSOSEN_SYSTEM}/child_process.cpp)
