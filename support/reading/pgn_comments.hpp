// What stands between PGN's braces: words, and commands such as "[%clk 0:04:58]".
#pragma once

#include <kansosen/sdk/formats.hpp>

namespace kansosen {

struct PgnComment {
    std::string text{};
    MoveTime time{};
    bool has_other_commands = false; // Such as "[%eval 0.3]", which are left out.
};

PgnComment read_pgn_comment(std::string_view within_braces);

// With the braces. Empty if there is nothing to say.
std::string write_pgn_comment(std::string_view text, const MoveTime& time);

} // namespace kansosen
