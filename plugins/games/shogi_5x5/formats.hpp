// Japanese game records: KIF, with a numbered move on each line, and KI2, as in "▲2四銀 △同 金".
#pragma once

#include <kansosen/sdk/formats.hpp>

namespace kansosen::shogi {

struct Kifu {
    static std::vector<Format> list() { return {{"kif", "KIF", "kif kifu ki2 ki2u"}}; }
    static int recognise(const Input& input);
    static void read(const Input& input, const std::vector<Input>& companions, const GameSink& add);
};

} // namespace kansosen::shogi
