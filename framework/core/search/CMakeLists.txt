kansosen_add_sources(kansosen_core search_job.cpp search_service.cpp thread_runner.cpp)
