kansosen_add_bundled_plugin(weighted_tictactoe
    draft.cpp explanation.cpp formats.cpp notation.cpp presentation.cpp puzzles.cpp
    weighted_tictactoe.cpp)
