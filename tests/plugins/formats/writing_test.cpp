#include "reading.hpp"

#include "core/base/unicode.hpp"
#include "core/record/game_formats.hpp"

namespace kansosen::test {
namespace {

LineOfPlay played_on(LineOfPlay line, std::size_t plies, Random& random) {
    for (; plies > 0 && !line.current().is_over(); --plies) {
        line.play(random.pick(line.current().legal_moves()));
    }
    return line;
}

Record random_record(Random& random) {
    const Game game = plugins().game("othello");
    const std::vector<std::string> names{
        "",    "Ann]",    "\"Bo\" \\", "高橋 ｅ４", "100%5D %25 (;GM[2]", "{a} [b \"c\"]",
        "\\]", "f5d6c3d3"};
    const std::vector<std::optional<StatedResult>> results{
        std::nullopt, StatedResult{0, {{40, 24}}}, StatedResult{.winner = 1},
        StatedResult{0, {}, true}, StatedResult{nobody, {{32, 32}}}};
    const LineOfPlay usual(game, game.set_up({}, 0));
    const LineOfPlay start(game,
                           played_on(usual, random.below(2) * random.below(60), random).current());
    const LineOfPlay line = played_on(start, random.below(80), random);
    Record record = record_of({.line = line,
                               .details = {{random.pick(names), random.pick(names)},
                                           random.pick(names),
                                           random.below(2) == 0 ? "2024" : "2024-05-31",
                                           random.pick(results)}});
    if (const LineOfPlay other = played_on(line.up_to(random.below(line.length() + 1)), 70, random);
        other.move_texts() != record.moves) {
        record.variations = {other.move_texts()};
    }
    return record;
}

} // namespace

TEST_CASE("Whatever is written reads back as the same games") {
    const Game game = plugins().game("othello");
    Random random(11);
    std::vector<Record> records(150);
    std::ranges::generate(records, [&] { return random_record(random); });
    for (const std::string format : {"transcript", "ggf", "sgf", "pgn", "native"}) {
        std::string text;
        for (const Record& record : records) {
            text += write_game(game, format, record);
        }
        const std::vector<GameInFile> games = games_in(text);
        INFO(format);
        REQUIRE(games.size() == records.size());
        for (const GameInFile& found : games) {
            Record expected = records[found.index - 1];
            INFO(write_game(game, format, expected));
            REQUIRE(found.error.empty());
            if (format == "transcript" || format == "ggf") {
                expected.variations.clear();
            }
            const Record read = record_of(found);
            CHECK(read.start == expected.start);
            CHECK(read.moves == expected.moves);
            CHECK((format == "transcript" || write_record(read) == write_record(expected)));
        }
    }
}

TEST_CASE("Case, spacing, line ends and encoding do not change what is read") {
    const auto each = [](const std::string& text, const auto& change) {
        std::string changed;
        std::ranges::for_each(text, [&](char symbol) { changed += change(symbol); });
        return changed;
    };
    const auto swapped = [&](const std::string& text, char old, const std::string& replacement) {
        return each(text,
                    [&](char symbol) { return symbol == old ? replacement : std::string{symbol}; });
    };
    const Record record = record_of(only_game_in(black_passes + "f4 40-24"));
    for (const char* format : {"transcript", "board", "ggf", "sgf", "pgn"}) {
        const std::string one = write_game(plugins().game("othello"), format, record);
        const std::string text = one + one;
        for (const std::string& variant :
             {ascii_lower(text),
              each(text, [](char symbol) { return static_cast<char>(std::toupper(symbol)); }),
              swapped(text, ' ', " \t "), swapped(text, ']', "] "), swapped(text, ']', "]\n"),
              swapped(text, '\n', "\r"), swapped(text, '\n', " \r\n\r\n  "),
              swapped(text, ' ', "\u00A0"), "\uFEFF" + one + "\uFEFF" + one, "```\n" + text + "```",
              "\xFE\xFF" + each(text,
                                [](char symbol) {
                                    return std::string{'\0', symbol};
                                }),
              "Caf\xE9\n" + text}) {
            INFO(variant);
            const std::vector<GameInFile> games = games_in(variant);
            REQUIRE(games.size() == 2);
            REQUIRE(games[1].error.empty());
            CHECK(games[1].line.value().current().text() ==
                  replay(plugins().game("othello"), record).current().text());
        }
    }
}

TEST_CASE("A transcript is written in lower case without passes, and a board as it stands") {
    const Game game = plugins().game("othello");
    const Record record = record_of(only_game_in(black_passes + " PA F4"));
    CHECK(write_game(game, "transcript", record) == black_passes + "f4\n");
    CHECK(write_game(game, "board", record) == replay(game, record).current().text() + "\n");
    CHECK_THROWS_WITH(write_game(game, "wthor", record), mentions("transcript, board, ggf"));
}

TEST_CASE("SGF and PGN have no word for a pass that Edax would take for a move") {
    const Game game = plugins().game("othello");
    const Record record = record_of(only_game_in(black_passes + "f4"));
    CHECK_THAT(write_game(game, "sgf", record), mentions(";W[h6];W[f4])"));
    CHECK_THAT(write_game(game, "pgn", record), mentions("h6 {pass} 6... f4"));
    for (const char* format : {"sgf", "pgn"}) {
        const Record waiting = record_of(only_game_in(black_passes + "pa"));
        CHECK(summary_of(write_game(game, format, waiting)) == black_passes + "pass");
    }
}

TEST_CASE("PGN keeps its tags and variations, and announces a set-up position") {
    const std::string text =
        "[Event \"?\"]\n[Site \"Oslo\"]\n[Date \"????.??.??\"]\n[Round \"2\"]\n"
        "[Black \"?\"]\n[White \"?\"]\n[Result \"*\"]\n[BlackElo \"1900\"]\n"
        "[SetUp \"1\"]\n[FEN \"p7/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\"]\n\n"
        "1. f5 d6 (1... f6 2. e6) 2. c3 (2. c3 d3) *\n\n";
    CHECK(write_game(plugins().game("othello"), "pgn", record_of(only_game_in(text))) == text);
}

TEST_CASE("A game without formats of its own writes move lists and records") {
    const Game game = plugins().game("connect-four");
    Random random(2);
    const Record record = record_of({.line = played_on({game, game.set_up({}, 0)}, 6, random)});
    for (const GameFormat& format : formats_of(game)) {
        CHECK(record_of(only_game_in(write_game(game, format.id, record), "connect-four")) ==
              record);
    }
}

TEST_CASE("Reading stops when the reader's caller throws") {
    int visits = 0;
    const auto stop = [&](const GameInFile&) {
        ++visits;
        throw std::logic_error("Enough");
    };
    CHECK_THROWS_AS(read_games(plugins().game("othello"), {.bytes = "f5d6\nf5f6"}, {}, stop),
                    std::logic_error);
    CHECK(visits == 1);
}

} // namespace kansosen::test
