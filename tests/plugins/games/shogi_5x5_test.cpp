#include "core/board/illegal_tap.hpp"
#include "core/record/line_of_play.hpp"

#include "game_trial.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

namespace kansosen::test {
namespace {

Game minishogi() {
    return plugins().game("shogi-5x5");
}

bool minishogi_allows(const char* position, const char* move) {
    return find_move(minishogi().parse(position), move).has_value();
}

// Plays a cycle of moves three times, and gives the words for the end that its last move brings.
std::string minishogi_repeated(const char* position, const std::string& cycle) {
    const std::string text =
        transcript(minishogi(), minishogi().parse(position), cycle + ' ' + cycle + ' ' + cycle);
    return text.substr(text.rfind('\n') + 1);
}

} // namespace

// The counts after the start's are Fairy-Stockfish 11.1's.
TEST_CASE("Minishogi has the known numbers of moves") {
    using Counts = std::vector<std::uint64_t>;
    CHECK(move_counts(minishogi().set_up({}, 0), 4) == Counts{14, 181, 2512, 35401});
    CHECK(move_counts(minishogi().parse("4k/5/5/5/K4 b RBGSPrbgsp 1"), 2) == Counts{114, 10671});
    CHECK(move_counts(minishogi().parse("GK1k1/5/2p1p/+s2g1/1R3 b 2BSr 1"), 3).back() == 39373);
    CHECK(move_counts(minishogi().parse("g1p1k/b3s/5/4s/K2g+p w Rrb 1"), 3).back() == 24436);
}

TEST_CASE("Minishogi's special rules") {
    const auto [rule, position, move, is_legal] =
        GENERATE(table<const char*, const char*, const char*, bool>({
            {"two pawns in a file", "4k/5/5/P4/K4 b P", "P*5b", false},
            {"a promoted pawn does not count", "4k/5/5/+P4/K4 b P", "P*5b", true},
            {"nor does the other side's", "4k/5/p4/5/K4 b P", "P*5b", true},
            {"a pawn on the last rank", "4k/5/5/5/K4 b P", "P*3a", false},
            {"Gote's last rank", "4k/5/5/5/K4 w p", "P*3e", false},
            {"a silver there", "4k/5/5/5/K4 b S", "S*3a", true},
            {"mate by a pawn drop", "3rk/5/3G1/5/K4 b P", "P*1b", false},
            {"check by a pawn drop", "4k/5/3G1/5/K4 b P", "P*1b", true},
            {"the pawn can be taken", "3gk/5/3G1/5/K4 b P", "P*1b", true},
            {"but not by a pinned piece", "R2gk/5/3G1/5/K4 b P", "P*1b", false},
            {"mate by a pawn's step", "3rk/5/3GP/5/K4 b -", "1c1b", true},
            {"a pawn must promote", "4k/P4/5/5/K4 b -", "5b5a", false},
            {"a silver need not", "4k/S4/5/5/K4 b -", "5b5a", true},
            {"promoting on the way out", "S3k/5/5/5/K4 b -", "5a4b+", true},
            {"not short of the last rank", "4k/5/S4/5/K4 b -", "5c5b+", false},
            {"a gold never promotes", "4k/G4/5/5/K4 b -", "5b5a+", false},
            {"a drop may block a check", "r3k/5/5/5/K4 b G", "G*5c", true},
            {"but not ignore it", "r3k/5/5/5/K4 b G", "G*4c", false},
        }));
    INFO(rule);
    CHECK(minishogi_allows(position, move) == is_legal);
}

TEST_CASE("In minishogi a taken piece goes to the hand unpromoted") {
    CHECK(play_moves(minishogi().parse("2k2/5/2+p2/2P2/K4 b G"), "3d3c").text_without_history() ==
          "2k2/5/2P2/5/K4 w GP 1");
}

TEST_CASE("The ends of a game of minishogi") {
    CHECK(transcript(minishogi(), minishogi().parse("2k2/5/2P2/5/K4 b G"), "G*3b")
              .ends_with("Sente played gold drop on 3b\nSente wins with checkmate"));
    CHECK(transcript(minishogi(), minishogi().parse("4k/5/3K1/5/5 b G"), "G*3b")
              .ends_with("Sente wins with a stalemate"));

    CHECK(minishogi_repeated("4k/5/5/5/K4 b -", "5e4e 1a2a 4e5e 2a1a") ==
          "Gote wins with a fourfold repetition");
    CHECK(minishogi_repeated("4k/5/5/5/K4 w -", "1a2a 5e4e 2a1a 4e5e") ==
          "Gote wins with a fourfold repetition");
    CHECK(minishogi_repeated("4k/1r3/5/5/K4 w -", "4b5b 5e4e 5b4b 4e5e") ==
          "Sente wins with the ban on perpetual check");
    CHECK(minishogi_repeated("4k/5/5/3R1/K4 b -", "2d1d 1a2a 1d2d 2a1a") ==
          "Gote wins with the ban on perpetual check");
    CHECK(minishogi_repeated("4k/2r2/5/5/K4 w -", "3b5b 5e4e 5b3b 4e5e") ==
          "Gote wins with a fourfold repetition");
}

TEST_CASE("Minishogi says what is wrong with a position") {
    const auto [text, cause] = GENERATE(table<const char*, const char*>({
        {"rbsgk/4p/5/P4/KGSBR", "is SFEN"},
        {"4k/5/5/K4 b -", "five ranks"},
        {"4k/5/5/6/K4 b -", "five ranks"},
        {"4k/5/5/5/K4/5 b -", "five ranks"},
        {"4k/5/N4/5/K4 b -", "one of K, R"},
        {"4k/5/+G4/5/K4 b -", "cannot be promoted"},
        {"5/5/5/5/K3K b -", "needs a king"},
        {"4k/5/5/5/K4 b 3P", "at most two"},
        {"4k/5/+P4/5/K4 b 2p", "at most two"},
        {"P3k/5/5/5/K4 b -", "pawn on 5a"},
        {"4k/P4/P4/5/K4 b -", "pawn on 5c"},
        {"4k/5/5/5/K3R b -", "cannot be in check"},
    }));
    CHECK_THROWS_WITH(minishogi().parse(text), mentions(cause));
}

TEST_CASE("Minishogi names the rule that a tap breaks") {
    constexpr Target pawn_in_hand = 25;
    const auto reason = [](const char* position, const std::vector<Target>& taps) {
        return illegal_tap_reason(minishogi().parse(position), taps);
    };
    const char* start = "rbsgk/4p/5/P4/KGSBR b -";
    CHECK_THAT(reason(start, {12}), mentions("one of Sente's pieces"));
    CHECK_THAT(reason(start, {pawn_in_hand}), mentions("one of Sente's pieces"));
    CHECK_THAT(reason(start, {0}), mentions("is Gote's"));
    CHECK_THAT(reason(start, {22, 12}), mentions("A silver moves"));
    CHECK_THAT(reason(start, {24, 4}), mentions("jump"));
    CHECK_THAT(reason("r3k/5/5/B4/K4 b -", {15}), mentions("would put Sente's king in check"));
    CHECK_THAT(reason("r3k/5/5/5/K1P2 b -", {22}), mentions("Sente's king is in check"));
    CHECK_THAT(reason("4k/5/5/P4/K4 b P", {pawn_in_hand, 5}), mentions("two unpromoted pawns"));
    CHECK_THAT(reason("4k/5/5/5/K4 w p", {pawn_in_hand + 5, 22}), mentions("last rank"));
    CHECK_THAT(reason("3rk/5/3G1/5/K4 b P", {pawn_in_hand, 9}), mentions("not checkmate"));
}

TEST_CASE("Minishogi's moves have their Japanese names") {
    const auto [position, move, name] = GENERATE(table<const char*, const char*, const char*>({
        {"rbsgk/4p/5/P4/KGSBR b -", "3e2d", "▲2四銀"},
        {"4k/S4/5/5/K4 b -", "5b5a", "▲5一銀不成"},
        {"4k/5/5/5/K4 w g", "G*3c", "△3三金"},
        {"4k/2g2/5/5/K4 w g", "G*3c", "△3三金打"},
        {"4k/5/1G3/2G2/K4 b -", "4c3c", "▲3三金寄"},
        {"4k/5/5/1GG2/K4 b -", "3d3c", "▲3三金直"},
        {"4k/5/5/1GG2/K4 b -", "4d3c", "▲3三金左"},
        {"4k/1gg2/5/5/K4 w -", "4b3c", "△3三金右"},
        {"4k/5/5/1+R+R2/K4 b -", "3d3c", "▲3三龍右"},
    }));
    const Position before = minishogi().parse(position);
    CHECK(before.move_name(find_move(before, move).value(), "ja") == name);
}

} // namespace kansosen::test
