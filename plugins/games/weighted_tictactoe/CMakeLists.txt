kansosen_add_bundled_plugin(weighted_tictactoe
    course.cpp draft.cpp explanation.cpp formats.cpp notation.cpp presentation.cpp puzzles.cpp
    weighted_tictactoe.cpp)
