kansosen_add_bundled_plugin(nboard
    dialogue.cpp gtp_engine.cpp hints.cpp launch.cpp nboard.cpp nboard_engine.cpp process.cpp
    ${KANSOSEN_SYSTEM}/pipes.cpp)
target_include_directories(kansosen_nboard PRIVATE ..)
target_link_libraries(kansosen_nboard PRIVATE kansosen_othello_rules kansosen_support)
kansosen_optimise_for_size(kansosen_nboard)
