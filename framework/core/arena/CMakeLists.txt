kansosen_add_sources(kansosen_core contestant.cpp cpu_time.cpp perft.cpp tally.cpp)
