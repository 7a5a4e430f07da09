#include "reading.hpp"

#include "core/base/unicode.hpp"

namespace kansosen::test {
namespace {

const std::string ggf_board =
    "BO[8 -------- -------- --------  ---O*--- ---*O--- -------- -------- -------- *]";

std::string ggf_with(const std::string& properties) {
    return "(;GM[Othello]" + properties + ggf_board + "B[F5//1.2]W[d6/0.00/0.4];)";
}

} // namespace

TEST_CASE("GGF gives its moves and details") {
    const std::string text =
        "12 " +
        ggf_with("PC[Club]DT[2004.09.18_05:54:38.MDT]PB[Ann [JPN]]PW[Bo]XY[]TY[s8r4]RE[-12.000:r]");
    CHECK(summary_of(text) == "f5d6");
    CHECK(summary_of(ascii_lower(text)) == "f5d6");
    CHECK(only_game_in(text).details ==
          GameDetails{{"Ann [JPN]", "Bo"}, "Club", "2004-09-18", {{1, {{26, 38}}, true}}});
    CHECK(only_game_in(ggf_with("DT[940607137]")).details.date == "1999-10-22");
    CHECK_FALSE(only_game_in(ggf_with("RE[?]")).details.result);
    CHECK_FALSE(only_game_in(ggf_with("RE[-127.000]")).details.result);
    CHECK(summary_of("( ;\n GM [ Othello ]\n B [ f5 ]\n W[D6]\n; )") == "f5d6");
}

TEST_CASE("GGF's last pass changes the side to move") {
    const GameInFile found =
        only_game_in("(;GM[othello]BO[8 O*" + std::string(62, '-') + " *]B[PA];)");
    CHECK(found.line.value().current().to_move() == 1);
}

TEST_CASE("Other games and variants are refused by name") {
    CHECK_THAT(summary_of(ggf_with("TY[10]")), mentions("10×10"));
    CHECK_THAT(summary_of("(;GM[Othello]BO[4 ---- -O*- -*O- ---- *];)"), mentions("4×4"));
    CHECK_THAT(summary_of(ggf_with("TY[8a]")), mentions("anti"));
    CHECK_THAT(summary_of(ggf_with("TY[8kr20]")), mentions("komi"));
    CHECK_THAT(summary_of(ggf_with("KM[-3.1]")), mentions("komi"));
    CHECK_THAT(summary_of("(;GM[Amazons]TY[8]B[d1-d7/g7];)"), mentions("Amazons"));
    CHECK_THAT(summary_of("(;GM[1]SZ[19];B[pd])"), mentions("Go"));
    CHECK_THAT(summary_of("(;GM[2]SZ[6];B[e4])"), mentions("6×6"));
    CHECK_THAT(summary_of("(;GM[2]KM[0.5];B[f5])"), mentions("komi"));
}

TEST_CASE("A bad game of GGF or SGF does not cost the next") {
    const std::string ggf = ggf_with("");
    for (const std::size_t kept :
         {std::size_t{13}, std::size_t{30}, ggf.size() - 2, ggf.size() - 8}) {
        CHECK(summary_of(ggf.substr(0, kept) + "\n" + ggf) ==
              "!The game is cut short. In GGF it ends with \";)\" | f5d6");
    }
    CHECK_THAT(summary_of("(;GM[Othello]B[f5]W[a1];)" + ggf),
               mentions("Move 2, \"a1\"") && mentions("| f5d6"));
    CHECK_THAT(summary_of("(;GM[Othello]B[f5]B[d6];)"),
               mentions("Move 2, \"d6\", is given to the wrong colour"));
    for (const char* bad :
         {"(;GM[2];B[f5];W[a1](;B[c3]))", "(;GM[2];B[f5]", "(;GM[2];B[f", "(;GM[2];B[f5]?)"}) {
        const std::vector<GameInFile> games = games_in(std::string(bad) + "\n(;GM[2];B[f5];W[d6])");
        REQUIRE(games.size() == 2);
        CHECK_FALSE(games[0].line);
        CHECK(games[1].line.value().length() == 2);
    }
}

TEST_CASE("SGF comes in each writer's dialect") {
    for (const char* text :
         {"(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]\nB[f5];W[d6];B[c3];)",
          "(;GM[2];B[fe];W[df];B[cc])",
          "(;GM[2]C[a \\] and (;B[a1\\]];AB[ed] [de]AW[dd][ee];B[F5]\n;W[D6]C[];B[C3])",
          "(;GaMe[2]SiZe[8];Black[f5];White[d6];Black[c3])", "(;B[f5];W[d6];B[c3])"}) {
        INFO(text);
        CHECK(summary_of(text) == "f5d6c3");
        CHECK(only_game_in(text).line.value().start().text() == usual_squares + " X");
    }
    const std::string blocked = "(;GM[2]AW[a1]AB[b1]PL[B]";
    for (const char* pass : {"", ";B[PA]", ";B[tt]", ";B[]", ";B[@@@@]"}) {
        CHECK(summary_of(blocked + pass + ";W[c1])") == "passc1");
    }
}

TEST_CASE("SGF's first branch is the game, and the others are variations") {
    const GameInFile found =
        only_game_in("(;GM[2]PB[A\\]nn]RE[W+R];B[f5](;W[d6](;B[c3];W[d3])(;B[c5]))(;W[f6]))");
    CHECK(join(found.line.value().move_texts(), "") == "f5d6c3d3");
    CHECK(found.variations ==
          std::vector<std::vector<std::string>>{{"f5", "d6", "c5"}, {"f5", "f6"}});
    CHECK(found.details.names[0] == "A]nn");
    CHECK(found.details.result == StatedResult{1, {}, true});
    CHECK_THAT(summary_of("(;GM[2];B[f5](;W[d6])(;W[a1]))"), mentions("Move 2, \"a1\""));
}

TEST_CASE("A finished game's result comes from its moves, whatever the file says") {
    const GameInFile found =
        only_game_in("(;GM[2]RE[W+2];B[f5];W[f6];B[d3];W[e3];B[f3];W[g5];B[h5];W[f4];B[f7])");
    CHECK(record_of(found).ending == Ending{Ending::Kind::played_out, 0, Scores{64, 0}});
}

TEST_CASE("Nesting is limited") {
    const auto nested = [](std::size_t depth) {
        std::string text = "(;GM[2]";
        for (std::size_t i = 1; i < depth; ++i) {
            text += "(;";
        }
        return text + "B[f5]" + std::string(depth, ')');
    };
    CHECK(summary_of(nested(256)) == "f5");
    CHECK_THAT(summary_of(nested(257)), mentions("256 deep"));
    CHECK_THAT(summary_of(nested(50'000)), mentions("256 deep"));
    CHECK_THAT(summary_of("[Black \"a\"]\nf5" + std::string(50'000, '(')), mentions("256 deep"));
}

TEST_CASE("Names survive any encoding") {
    const auto name_in = [](const std::string& bytes) {
        return only_game_in(bytes).details.names[0];
    };
    CHECK(name_in(ggf_with("PB[Zo\xE9]")) == "Zoé");
    CHECK(name_in("\uFEFF" + ggf_with("PB[ＡＢ　高橋]")) == "ＡＢ　高橋");
    CHECK(name_in("(;GM[2]CA[windows-1251]PB[\xC8\xE2\xE0\xED];B[f5])") == "Иван");
    CHECK(name_in("(;GM[2]CA[EUC-JP]PB[\xB9\xE2\xB6\xB6];B[f5])") == "高橋");
    CHECK(name_in("(;GM[2]CA[Shift_JIS]PB[高橋];B[f5])") == "高橋");
    CHECK_THROWS_WITH(name_in("(;GM[2]CA[Runes]PB[\xB9];B[f5])"), mentions("Runes"));
    for (const bool is_big_endian : {false, true}) {
        std::string bytes;
        for (const char16_t unit : std::u16string(u"棋譜\r\n(;GM[2]PB[高橋];B[f5])")) {
            bytes += static_cast<char>(is_big_endian ? unit >> 8U : unit);
            bytes += static_cast<char>(is_big_endian ? unit : unit >> 8U);
        }
        CHECK(name_in(bytes) == "高橋");
    }
}

} // namespace kansosen::test
