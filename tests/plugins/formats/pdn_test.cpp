#include "reading.hpp"

#include "core/record/game_formats.hpp"

namespace kansosen::test {
namespace {

const std::string pdn_opening = "11-1522-1815x2225x18"; // A summary has no spaces.

std::string pdn_summary(const std::string& text) {
    return summary_of(text, "draughts");
}

std::string set_up_in_pdn(const std::string& fen, const std::string& moves) {
    return "[SetUp \"1\"]\n[FEN \"" + fen + "\"]\n" + moves;
}

TEST_CASE("PDN is read as programs, sites and books write it") {
    const std::string text = GENERATE(
        "[Event \"A\"]\n1. 11-15 22-18 2. 15x22 25x18 *",
        "[GameType \"21,B,8,8,N1,0\"]\r\n\r\n1.11-15 22-18!? 2.15-22* $1 2... 25:18 1/2-1/2",
        "[Event \"A\"] 1. 11- 15 {Old Faithful} 22-18 (22-17) 2. 15x22 25x18 2-0",
        "1. 11-15 22-18 2. 15x22 25x18 1-0", "11-15 22-18 15x22 25x18",
        "11-15, 22-18, 15-22, 25-18");
    CAPTURE(text);
    CHECK(pdn_summary(text) == pdn_opening);
    CHECK(whose(text) == "draughts");
}

TEST_CASE("A capture in PDN may be short or full, unless the short form fits two") {
    CHECK(pdn_summary(set_up_in_pdn("B:W14,22,32:B9.", "1. 9x25 *")) == "9x18x25");
    const std::string fork = "B:W14,15,22,23:B10";
    CHECK(pdn_summary(set_up_in_pdn(fork, "1. 10x19x26 *")) == "10x19x26");
    CHECK_THAT(pdn_summary(set_up_in_pdn(fork, "1. 10x26 *")), mentions("could be any of: 10x1"));
    CHECK_THAT(pdn_summary(set_up_in_pdn(fork, "1. 10x19 *")), mentions("is not legal"));
}

TEST_CASE("A bad game or another kind of draughts is named, and the rest of the file is read") {
    const std::string international = "[GameType \"20\"]\n1. 32-28 19-23 2-0\n";
    CHECK(pdn_summary(international + "[Event \"B\"]\n1. 11-15 22-18 2. 9-13 0-1\n" +
                      "[Event \"C\"]\n1. 9-14 *") ==
          "!This is a game of international draughts, and only English draughts can be played | "
          "!Move 2, \"9-13\", is not legal. Black can play: 15x22 | 9-14");
    CHECK(whose(international) == "draughts");
}

TEST_CASE("A game that goes on after a third repetition is read up to it, with a note") {
    const std::string round = "1-5 32-28 5-1 28-32";
    const std::string text =
        set_up_in_pdn("B:WK32:BK1", round + " " + round + " 1-6 {Late} (1-5) 32-27 1-0");
    CHECK(pdn_summary(text) == "1-532-285-128-321-532-285-128-32");
    CHECK_THAT(notes_on(text, "draughts"), mentions("ends there: Draw by repetition"));
    CHECK(only_game_in(text, "draughts").variations.empty());
}

TEST_CASE("PDN is written with its set-up, result, comments and variations") {
    const std::string moves = "1... 27-23 {Safe} (1... 27-24) 2. 9-14 0-1";
    const GameInFile found =
        only_game_in("[Black \"Ann\"]\n" + set_up_in_pdn("W:WK32,27:B9", moves), "draughts");
    const Game game = plugins().game("draughts");
    const std::string written = write_game(game, "pdn", record_of(found));
    CHECK_THAT(written, mentions("[Black \"Ann\"]\n[White \"?\"]\n[Result \"0-1\"]\n"));
    CHECK_THAT(written,
               mentions("[GameType \"21\"]\n" + set_up_in_pdn("W:W27,K32:B9", "\n" + moves)));
}

} // namespace
} // namespace kansosen::test
