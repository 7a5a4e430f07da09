// The reasons that come from the rules alone.
#include "example.hpp"

namespace kansosen::test {
namespace {

// A bundled game as a stranger might have written it.
ks_game rules_only(const char* id) {
    ks_game table = plugins().game(id).table();
    table.extension = nullptr;
    return table;
}

ks_status fail_to_play(const ks_position* /*from*/, ks_move /*move*/, ks_position* /*to*/) {
    return KS_FAILED;
}

ks_status play_nothing(const ks_position* /*from*/, ks_move /*move*/, ks_position* /*to*/) {
    return KS_OK;
}

} // namespace

TEST_CASE("A stranger's game has reasons about wins and threats") {
    check_examples(strangers().game("gomoku9"),
                   {{"win-missed", "+c2 i1 d2 e5 e2 h7 f2 f5", "a9", "b2",
                     "It misses an immediate win with b2"},
                    {"threat-ignored", "+c2 b2 d2 e5 e2 h7 f2", "a9", "g2",
                     "It ignores the opponent's threat to win with g2"},
                    {"double-threat-allowed", "+c2 i1 d2 e5 e2", "h7", "f2",
                     "It lets the opponent make a double threat with b2"},
                    {"double-threat-missed", "+c2 i1 d2 e5 e2 h7", "a9", "f2",
                     "It misses a double threat with f2"}});
}

TEST_CASE("A stranger's game has reasons about points") {
    check_examples(strangers().game("dots"),
                   {{"points-lost", "+a1b1 a1a2", "a2b2", "d5e5",
                     "It gives away 1 box on the opponent's turn, compared with d5e5"},
                    {"points-missed", "+a1b1 a1a2 a2b2", "d5e5", "b1b2",
                     "It gains 1 box less this turn than b1b2 would"}});
}

TEST_CASE("Pieces are counted from the view") {
    const ks_game table = rules_only("breakthrough");
    const Position position = Position::parse(
        table, "OOOOOOOO/--------/--------/--O-----/--------/---X----/--------/XXXXXXXX X");
    const Game& game = plugins().game("breakthrough");
    check_example(game, position,
                  {"piece-lost", "", "d3d4 c5d4 a1a2", "d3e4 h8h7 a1a2",
                   "It leads to losing a piece after c5 takes d4"});
    check_example(game, play_moves(position, "d3d4"),
                  {"piece-missed", "", "h8h7 d4e5 a8a7", "c5d4 a1a2 h8h7",
                   "It misses a way to win a piece, starting with c5 takes d4"});
    const Position defended = play_moves(position, "c1c2 h8h7 c2c3 h7h6");
    CHECK(codes_given(defended, mistake_between(defended, "d3d4 c5d4 c3d4", "d3e4 a8a7 a1a2")) ==
          "chances");
}

TEST_CASE("An extra turn is known by who moves next") {
    ks_game table = rules_only("kalah");
    table.scores = nullptr;
    const Game& game = plugins().game("kalah");
    check_example(game, Position::parse(table, "4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 S"),
                  {"extra-turn-missed", "", "1", "3", "It misses the extra turn that pit 3 earns"});
    check_example(
        game, Position::parse(table, "4 0 5 0 3 1 5 / 2 11 0 0 1 9 7 N"),
        {"extra-turn-given", "", "1", "2", "It gives the opponent an extra turn, with pit 6"});
}

TEST_CASE(
    "Points that come with an extra turn are named, even where no search can count them all") {
    // Twelve boxes can be taken, in more orders than any small search can try.
    check_examples(
        strangers().game("dots"),
        {{"extra-turn-missed", "1111111111111111000010101101011010100000 ---------------- X",
          "a5b5", "b1b2", "It misses 2 boxes and an extra turn, with b1b2"}});
}

TEST_CASE("What the best move allows as well is no reason") {
    const Position open_four = position_of(strangers().game("gomoku9"), "+c2 i1 d2 e5 e2 h7 f2");
    CHECK(codes_given(open_four, mistake_between(open_four, "a9 b2", "b2 g2")) == "chances");
    const Position forked =
        plugins().game("weighted-tictactoe").parse("1 2 3 4 5 6 7 8 9 XX-XO---O");
    CHECK(codes_given(forked, mistake_between(forked, "c2 c1", "c1 a3")) == "chances");
}

TEST_CASE("A missed win in one is pointed out whatever the grade") {
    const Position position = position_of(strangers().game("gomoku9"), "+c2 i1 d2 e5 e2 h7 f2 f5");
    Verdict verdict = mistake_between(position, "a9", "a9");
    verdict.grade = Grade::best;
    CHECK(codes_given(position, verdict) == "win-missed");
    verdict = mistake_between(position, "g2", "b2");
    verdict.grade = Grade::best;
    CHECK(codes_given(position, verdict).empty());
}

TEST_CASE("A far-off end is told by how much sooner or later it comes") {
    const Position position = plugins().game("connect-four").set_up({}, 0);
    const auto told = [&](ks_verdict result, std::uint32_t played, std::uint32_t best) {
        Verdict verdict = mistake_between(position, "c", "e");
        for (MoveValue* value : {&verdict.best, &verdict.played}) {
            value->proof = KS_PROOF_OUTCOME;
            value->verdict = result;
            value->outright = true;
            value->distance = value == &verdict.best ? best : played;
        }
        return explain(position, verdict).at(0).text;
    };
    CHECK(told(KS_WIN, 41, 35) == "It still wins, but 6 moves later than column e would");
    CHECK(told(KS_LOSS, 30, 40) == "It loses 10 moves sooner than column e would");
    CHECK(told(KS_LOSS, 30, 0) == "It is weaker than column e");
}

TEST_CASE("A line is used only as far as it is legal") {
    const Position position = position_of(plugins().game("connect-four"), "+a b a b a");
    Verdict verdict = mistake_between(position, "c", "a");
    verdict.played.line.push_back(99);
    verdict.best.line.clear();
    CHECK(explain(position, verdict).at(0).reason.line == std::vector<Move>{2, 0});
    verdict.played.move = 99;
    CHECK(codes_given(position, verdict) == "chances");
}

TEST_CASE("A game that fails, or whose turn never ends, still gets its mistakes told") {
    ks_game table = rules_only("kalah");
    const Position position = Position::parse(table, "4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 S");
    const Verdict verdict = mistake_between(position, "1", "3");
    table.play = GENERATE(&fail_to_play, &play_nothing);
    CHECK(codes_given(position, verdict) == "chances");
}

} // namespace kansosen::test
