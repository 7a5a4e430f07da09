// What the tests of the NBoard protocol share.
#pragma once

#include "core/plugins/searcher.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"
#include "support/process.hpp"

namespace kansosen::test {

// Black's only move, c1, ends the game 64-0.
inline const std::string one_move_left = "XO" + std::string(62, '-') + " X";

// Black has no move, and White's c1 ends the game.
inline const std::string pass_then_end = "OX" + std::string(62, '-') + " X";

Game othello_game();

// Asks about the position after these moves, passes included.
Report ask_engine(Searcher& searcher, Request request, const std::string& moves = "",
                  const SearchCallbacks& callbacks = {}, const std::string& start = "");

// The moves of a report, with spaces between them.
std::string moves_in(const Report& report);

ProcessResult run_cli(const TemporaryFolder& data, const std::vector<std::string>& arguments,
                      const std::string& input = "", Output output = Output::captured);

} // namespace kansosen::test
