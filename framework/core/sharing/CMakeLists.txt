kansosen_add_sources(kansosen_core outbox.cpp shared_result.cpp shared_totals.cpp)
