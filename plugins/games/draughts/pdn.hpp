// Portable Draughts Notation.
#pragma once

#include <kansosen/sdk/formats.hpp>

namespace kansosen::draughts {

struct Pdn {
    static std::vector<Format> list();
    static int recognise(const Input& input);
    static void read(const Input& input, const std::vector<Input>& companions, const GameSink& add);
    static std::string write(std::string_view format, const FileGame& game);
};

} // namespace kansosen::draughts
