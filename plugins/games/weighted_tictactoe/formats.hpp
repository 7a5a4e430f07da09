// Boards as people type them: nine numbers on one line or on several, and perhaps moves after them.
#pragma once

#include <kansosen/sdk/formats.hpp>

namespace kansosen::tictactoe {

struct TicTacToeFormats {
    static std::vector<Format> list() { return {}; }
    static int recognise(const Input& input);
    static void read(const Input& input, const std::vector<Input>& companions, const GameSink& add);
};

} // namespace kansosen::tictactoe
