// What the tests of the Connect Four engine share.
#pragma once

#include "core/plugins/searcher.hpp"
#include "support/fixtures.hpp"

namespace kansosen::test {

inline Game connect_four_game() {
    return plugins().game("connect-four");
}

inline Position after(std::string_view moves) {
    return play_moves(connect_four_game().standard_start().value(), moves);
}

inline Searcher new_engine() {
    return Searcher(plugins().strategy("connect-four-engine"));
}

} // namespace kansosen::test
