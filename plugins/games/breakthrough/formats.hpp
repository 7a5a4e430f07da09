// Breakthrough in SGF, as game sites export it: "(;GM[41]SZ[8];W[cgcf];B[fbfc])".
#pragma once

#include <kansosen/sdk/formats.hpp>

namespace kansosen::breakthrough {

struct BreakthroughFormats {
    static std::vector<Format> list() { return {{"sgf", "SGF", "sgf"}}; }
    static int recognise(const Input& input);
    static void read(const Input& input, const std::vector<Input>& companions, const GameSink& add);
};

} // namespace kansosen::breakthrough
