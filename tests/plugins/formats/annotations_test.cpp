#include "reading.hpp"

#include "core/base/unicode.hpp"
#include "core/record/game_formats.hpp"

namespace kansosen::test {
namespace {

using MoveTimes = std::vector<MoveTime>;

Record record_in(const std::string& text, const char* game = "othello") {
    return record_of(only_game_in(text, game));
}

std::string written_as(const std::string& format, const Record& record) {
    return write_game(plugins().game("othello"), format, record);
}

std::string awkward_comment(Random& random) {
    const std::vector<std::string> pieces{"}",
                                          "{",
                                          "]",
                                          "[",
                                          "\\",
                                          "\n",
                                          " ",
                                          "%",
                                          "%7D",
                                          "%5B",
                                          "%25",
                                          "(",
                                          ")",
                                          ";",
                                          "\"",
                                          "隅を取る",
                                          "ｅ４",
                                          "pass",
                                          "f5d6",
                                          "1-0",
                                          "\t",
                                          "[%clk 0:01:00]",
                                          "\n[Event \"x\"]\n",
                                          "\n(;GM[2]",
                                          "\n\n1. f5"};
    std::string text;
    for (std::uint64_t count = 1 + random.below(6); count > 0; --count) {
        text += random.pick(pieces);
    }
    return std::string(trimmed(text));
}

} // namespace

TEST_CASE("Comments with awkward text read back on the same moves") {
    const Record plain =
        record_in("[Black \"a\"]\n" + black_passes.substr(0, 4) + " (1... d6 2. c3 (2. c5)) " +
                  black_passes.substr(4) + " f4 (a5)");
    REQUIRE(plain.variations.size() == 3);
    Random random(5);
    for (int round = 0; round < 60; ++round) {
        Record record = plain;
        std::vector<std::vector<std::string>> lines = plain.variations;
        lines.push_back(plain.moves);
        for (std::vector<std::string>& moves : lines) {
            for (moves.emplace_back(); !moves.empty();) {
                moves.pop_back();
                record.comments[moves] = random.below(2) == 0 ? awkward_comment(random) : "";
            }
        }
        std::erase_if(record.comments, [](const auto& one) { return one.second.empty(); });
        for (const char* format : {"pgn", "sgf", "native"}) {
            const std::string text = written_as(format, record);
            INFO(text);
            const Record read = record_in(text);
            CHECK(read.moves == record.moves);
            CHECK(read.comments == record.comments);
        }
    }
}

TEST_CASE("Each format's comments are found where other programs put them") {
    CHECK(
        record_in("[Black \"a\"]\n{Round 1} 1. f5 {One} {Two [%eval 2]} d6 ({Or} 1... f6) {After} "
                  "2. c3 ; To the end\n*")
            .comments == Comments{{{}, "Round 1"},
                                  {{"f5"}, "One\nTwo"},
                                  {{"f5", "d6"}, "After"},
                                  {{"f5", "f6"}, "Or"},
                                  {{"f5", "d6", "c3"}, "To the end"}});
    CHECK(record_in("(;GM[2]GC[Final];C[First]B[f5](;W[d6])(;W[f6]C[a\\]b]))").comments ==
          Comments{{{}, "Final"}, {{"f5"}, "First"}, {{"f5", "f6"}, "a]b"}});
    CHECK(record_in("1. f5 {Usual} d6 (f6) 2. c3 {pass} d3 {Or c4} c4 {Open").comments ==
          Comments{{{"f5"}, "Usual"}, {{"f5", "d6", "c3", "d3"}, "Or c4"}});
    const Record other = record_in("(;GM[41]TM[60];W[cgcf]WL[55.5]C[Hm])", "breakthrough");
    CHECK(other.comments == Comments{{other.moves, "Hm"}});
    CHECK(other.times == MoveTimes{{4500, 55'500}});
}

TEST_CASE("Clocks, ratings and a loss on time pass between all the formats") {
    const std::vector<std::string> texts{
        "[Result \"1-0\"]\n[TimeControl \"300+2\"]\n[BlackElo \"1900\"]\n[WhiteRating \"1750\"]\n"
        "[Termination \"Time forfeit\"]\n1. f5 {[%clk 0:05:00.5]} d6 {[%emt 0:01:02]} 2. c3 {[%clk "
        "4:52.5]} 1-0",
        "(;GM[2]OT[2 Fischer]TM[300]BR[1900]WR[1750]RE[B+Time];B[f5]BL[300.5]WL[300];WL[240]W[d6]"
        ";B[c3]BL[292.5])",
        "(;GM[Othello]RB[1900]RW[1750]TI[05:00/0:02]RE[+1:t]B[F5//1.5]W[D6//1:02]B[C3//10];)",
        R"({"tcb":300000,"tci":2000,"players":[{"oldR":1899.7},{"oldR":1750}],"position":{"moves":[
        {"m":"f5","t":1500},{"m":"d6","t":62000},{"m":"c3","t":10000},{"t":9,"s":"LOSE:TIMEUP"}]}})"};
    for (const std::string& text : texts) {
        for (const char* format : {"pgn", "sgf", "ggf", "native"}) {
            CAPTURE(text, format);
            const Record read = record_in(written_as(format, record_in(text)));
            CHECK(read.times == MoveTimes{{1500, 300'500}, {62'000, 240'000}, {10'000, 292'500}});
            CHECK(read.tags == decltype(read.tags){{"TimeControl", "300+2"},
                                                   {"BlackElo", "1900"},
                                                   {"WhiteElo", "1750"}});
            CHECK(read.ending == Ending{Ending::Kind::out_of_time, 0});
        }
    }
}

TEST_CASE("GGF keeps its grace time, and a time that is not known is not made up") {
    const Record record = record_in("(;GM[Othello]TI[05:00//02:00]B[F5]W[D6//x]B[C3//2]W[D3//3];)");
    CHECK(record.times == MoveTimes{{}, {}, {.spent_ms = 2000}, {.spent_ms = 3000}});
    CHECK_THAT(written_as("ggf", record),
               mentions("TI[05:00//02:00]") && mentions("B[f5]W[d6]B[c3//2]W[d3//3];)"));
}

TEST_CASE("A comment past the limit is cut between characters, with a note") {
    std::string text;
    for (int count = 0; count < KS_MAX_COMMENT; ++count) {
        text += "隅";
    }
    const std::string file = "[Black \"a\"]\n1. f5 {" + text + "} *";
    const std::string kept = record_in(file).comments.at({"f5"});
    CHECK(kept.size() <= KS_MAX_COMMENT);
    CHECK(kept.ends_with("隅…"));
    CHECK_THAT(notes_on(file), mentions("cut short") && mentions("4 KB"));
}

TEST_CASE("A record refuses comments and times that belong to no move") {
    std::string text = write_record(record_in("f5d6"));
    text.pop_back();
    CHECK_THROWS_WITH(read_record(text + R"(,"comments":[{"moves":["d3"],"text":"a"}]})"),
                      mentions("neither the game nor a variation"));
    for (const char* times : {"[1,2,3]", "[-5]", "[\"1\"]", "[3000000000]"}) {
        CHECK_THROWS_WITH(read_record(text + ",\"spent_ms\":" + times + "}"), mentions("spent_ms"));
    }
}

} // namespace kansosen::test
