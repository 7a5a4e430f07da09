// The built kansosen-cli, with a data folder of its own.
#pragma once

#include "support/catch.hpp"
#include "support/fixtures.hpp"
#include "support/process.hpp"

#include <nlohmann/json.hpp>

namespace kansosen::test {

using Arguments = std::vector<std::string>;
using Json = nlohmann::json;

inline constexpr const char* tictactoe = "weighted-tictactoe";
inline constexpr const char* one_to_nine = "1 2 3 4 5 6 7 8 9";
inline constexpr const char* othello_start =
    "---------------------------OX------XO--------------------------- X";

// Black takes every disc.
inline constexpr const char* shortest_game = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

// Black has no move, and White's c1 ends the game.
inline constexpr const char* black_must_pass =
    "OX-------------------------------------------------------------- X";

std::vector<Json> json_lines(const std::string& output);

class Cli {
public:
    ProcessResult run(const Arguments& arguments, const std::string& input = "",
                      Output output = Output::captured) const;

    // Each of these requires the exit status that it is named for.
    std::string text(const Arguments& arguments, const std::string& input = "") const;
    std::vector<Json> json(Arguments arguments, const std::string& input = "") const;
    Json one_json(const Arguments& arguments, const std::string& input = "") const;
    std::string bad_input(const Arguments& arguments, const std::string& input = "") const;
    std::string bad_usage(const Arguments& arguments) const;

    // A path in the data folder.
    [[nodiscard]] std::string path(const std::string& name) const {
        return to_utf8((m_data / path_from_utf8(name)).make_preferred());
    }

private:
    std::string refusal(int status, const Arguments& arguments, const std::string& input) const;

    TemporaryFolder m_data;
};

} // namespace kansosen::test
