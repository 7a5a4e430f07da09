#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/conformance/game/checks.hpp"
#include "core/conformance/game/playouts.hpp"
#include "core/record/game_file.hpp"
#include "core/record/game_formats.hpp"

namespace kansosen::game_conformance {
namespace {

std::string file_name_for(const std::vector<std::string>& extensions) {
    return extensions.empty() ? "game" : "game." + extensions.front();
}

// A file need not say whether the passes at its end have been played.
Position past_passes(Position position) {
    for (int count = 0; count < KS_MAX_PLIES; ++count) {
        const std::optional<Move> pass = forced_pass(position);
        if (!pass) {
            break;
        }
        position.play(*pass);
    }
    return position;
}

std::vector<std::string> without_last_passes(const LineOfPlay& line) {
    std::size_t length = line.length();
    while (length > 0 && line.moves()[length - 1].is_forced_pass()) {
        --length;
    }
    return line.up_to(length).move_texts();
}

// With awkward names and comments, times, and a variation if the last move had a rival.
Record record_along(const Game& game, const Route& route) {
    Record record{.game = game.id(),
                  .rules_version = game.rules_version(),
                  .start = route.start,
                  .moves = route.moves,
                  .players = {Player{.name = "A [\"B\"] \\ C"}, Player{.name = "山田 (é);"}}};
    record.comments = {{{}, "A {b} [c] (d) \\ 50%\n山田;"}, {{route.moves.front()}, "e"}};
    record.times = {{1500, 58'500}};
    const LineOfPlay before = replay(game, record).up_to(route.moves.size() - 1);
    for (const Move move : before.current().legal_moves()) {
        if (const std::string text = before.current().move_text(move); text != route.moves.back()) {
            record.variations = {route.moves};
            record.variations.front().back() = text;
        }
    }
    return record;
}

// A format need not hold them, but must not change those that it does.
void expect_same_annotations(const Record& record, const GameInFile& found) {
    for (const auto& [moves, text] : found.comments) {
        const auto written = record.comments.find(moves);
        expect(written != record.comments.end() && written->second == text,
               "A comment reads back as \"{1}\", after {2} moves", text, moves.size());
    }
    for (std::size_t ply = 0; ply < found.times.size(); ++ply) {
        const auto [spent, left] = found.times[ply];
        expect((spent == KS_UNTIMED || spent == record.time_at(ply).spent_ms) &&
                   (left == KS_UNTIMED || left == record.time_at(ply).left_ms),
               "The time of move {1} does not read back", ply + 1);
    }
}

void expect_same_game(const Game& game, const GameFormat& format, const Record& record,
                      const GameInFile& found) {
    if (!found.line) {
        throw Error(Text("It cannot be read back: {1}", found.error));
    }
    const LineOfPlay written = replay(game, record);
    const LineOfPlay& read = *found.line;
    expect(past_passes(read.current()).text_without_history() ==
               past_passes(written.current()).text_without_history(),
           "It reads back as a game that ends in \"{1}\"", read.current().text());
    const bool is_position_only = without_last_passes(read).empty();
    expect(is_position_only || (read.start().text() == record.start &&
                                without_last_passes(read) == without_last_passes(written)),
           "It reads back as the moves {1} from \"{2}\"", join(read.move_texts(), " "),
           read.start().text());
    for (const Seat seat : {0, 1}) {
        const std::string& name = found.details.names.at(seat);
        expect(name.empty() || name == record.players.at(seat).name,
               "The name {1} reads back as {2}", record.players.at(seat).name, name);
    }
    expect_same_annotations(record, found);
    if (format.holds_variations) {
        const auto moves_of = [&](const std::vector<std::vector<std::string>>& variations) {
            std::vector<std::vector<std::string>> all;
            for (const LineOfPlay& line : replay_variations(written, variations)) {
                all.push_back(without_last_passes(line));
            }
            return all;
        };
        expect(moves_of(found.variations) == moves_of(record.variations),
               "Its variations do not read back");
    }
}

// Nothing if the format cannot hold this game.
std::optional<std::string> try_writing(const Game& game, const GameFormat& format,
                                       const Record& record) {
    try {
        return write_game(game, format.id, record);
    } catch (const Error& failure) {
        expect(failure.status() == KS_UNSUPPORTED, "Writing the format \"{1}\" fails: {2}",
               format.id, failure.cause());
        return std::nullopt;
    }
}

void expect_read_back(const Game& game, const GameFormat& format, const Record& record,
                      const std::string& text) {
    try {
        expect(text.ends_with('\n'), "It does not end in a line end");
        // Once as a paste, and twice over as a file.
        for (const auto& [file, games] :
             {std::pair{GameFile{"", text}, 1},
              std::pair{GameFile{file_name_for(format.extensions), text + text}, 2}}) {
            int count = 0;
            read_games(game, file, {}, [&](const GameInFile& found) {
                ++count;
                expect_same_game(game, format, record, found);
            });
            expect(count == games, "{1} of it in a row read back as {2} games", games, count);
        }
    } catch (const Error& failure) {
        throw Error(Text("In the format \"{1}\" the game is \"{2}\". {3}", format.id,
                         excerpt(text, 300), message_of(failure)));
    }
}

std::string random_bytes(Random& random) {
    std::string bytes(random.below(300), '\0');
    for (char& byte : bytes) {
        byte = static_cast<char>(random.below(2) == 0 ? random.below(256) : 0);
    }
    return bytes;
}

void offer_junk(const Game& game, const CheckContext& context, const GameFormat& format,
                const std::string& junk) {
    const GameFile file{file_name_for(format.extensions), junk};
    std::vector<GameFile> companions;
    if (!format.companion_extensions.empty()) {
        companions.push_back({file_name_for(format.companion_extensions), junk});
    }
    const std::string step = localised(Text("The file {1} was \"{2}\", from the seed {3}.",
                                            file.name, excerpt(junk, 300), context.seed));
    if (context.on_step) {
        context.on_step(step);
    }
    try {
        read_games(game, file, companions, [](const GameInFile&) {});
    } catch (const Error& failure) {
        expect(failure.status() == KS_INVALID || failure.status() == KS_UNSUPPORTED,
               "A malformed file must be refused as invalid, but reading it failed: {1}. {2}",
               failure.cause(), step);
    }
}

} // namespace

void check_formats(const Game& game, const CheckContext& context) {
    std::vector<GameFormat> formats = formats_of(game);
    std::erase_if(formats, [](const GameFormat& format) { return format.id == native_format; });
    std::vector<std::vector<std::string>> samples(formats.size());
    Random random(context.seed);
    visit_random_games(game, context, 400, [&](const Position& position, const Route& route) {
        if (route.moves.empty() || (!position.is_over() && random.below(12) != 0)) {
            return;
        }
        const Record record = record_along(game, route);
        for (std::size_t index = 0; index < formats.size(); ++index) {
            const GameFormat& format = formats[index];
            if (const auto text =
                    format.can_write ? try_writing(game, format, record) : std::nullopt) {
                expect_read_back(game, format, record, *text);
                samples[index].push_back(*text);
            }
        }
    });
    constexpr int junk_per_format = 100;
    for (std::size_t index = 0; index < formats.size(); ++index) {
        const GameFormat& format = formats[index];
        for (int count = 0; count < junk_per_format; ++count) {
            const bool is_noise = samples[index].empty() || count % 4 == 0;
            offer_junk(game, context, format,
                       is_noise ? random_bytes(random)
                                : mutated(random.pick(samples[index]), random));
        }
    }
}

} // namespace kansosen::game_conformance
