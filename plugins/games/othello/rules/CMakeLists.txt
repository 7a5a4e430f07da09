# Header-only, so that a search can inline it. Include "othello/rules/board.hpp".
add_library(kansosen_othello_rules INTERFACE)
target_include_directories(kansosen_othello_rules INTERFACE ${PROJECT_SOURCE_DIR}/plugins/games)
target_link_libraries(kansosen_othello_rules INTERFACE Kansosen::sdk)
