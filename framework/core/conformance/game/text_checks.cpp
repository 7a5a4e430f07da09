#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/conformance/game/checks.hpp"
#include "core/conformance/game/playouts.hpp"
#include "core/plugins/view_reader.hpp"

#include <set>

namespace kansosen::game_conformance {
namespace {

constexpr std::size_t longest_move_text = 32;

template <class Write>
void expect_same_in_every_language(const char* function, const std::string& english, Write write) {
    for (const char* tag : {"ja", "de-DE"}) {
        const detail::TextBuffer buffer(tag);
        expect(write(buffer.sink()) == KS_OK && buffer.text() == english,
               "{1} must not depend on the language, but in \"{2}\" it writes \"{3}\" for \"{4}\"",
               function, tag, excerpt(buffer.text()), excerpt(english));
    }
}

Position parse_own_text(const Game& game, const std::string& text) {
    try {
        return game.parse(text);
    } catch (const Error& refusal) {
        throw Error(Text("parse refuses the game's own text \"{1}\": {2}", text, refusal.cause()));
    }
}

void expect_round_trip(const Game& game, const Position& position, Random& random) {
    const std::string text = position.text();
    expect(!text.empty() && is_utf8(text) &&
               text.find_first_of(std::string_view(";\r\n\0", 4)) == std::string::npos,
           "position_text must be one line of UTF-8 without ';', but it is \"{1}\"",
           excerpt(text, 200));
    Position read = parse_own_text(game, text);
    const std::string written = facts_of(position);
    const std::string parsed = facts_of(read);
    expect(parsed == written, "The position is ({1}), but parsing its text gives ({2})", written,
           parsed);

    // State that the text leaves out may show only after a move.
    if (const std::vector<Move> legal = position.legal_moves(); !legal.empty()) {
        const std::size_t choice = random.below(legal.size());
        const std::string expected = facts_of(position.after(legal[choice]));
        read.play(read.legal_moves().at(choice));
        const std::string reached = facts_of(read);
        expect(reached == expected,
               "The text leaves something out: {1} leads to ({2}), but to ({3}) once the position "
               "has been written and parsed",
               position.move_text(legal[choice]), expected, reached);
    }
}

bool is_move_text(const std::string& text) {
    const auto starts_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    const auto is_forbidden = [](unsigned char byte) { return byte <= ' ' || byte == ';'; };
    const auto length = static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
    return is_utf8(text) && length >= 1 && length <= longest_move_text &&
           std::ranges::none_of(text, is_forbidden);
}

// Nothing if the game refuses the text as it should.
std::optional<Position> parse_or_refuse(const Game& game, const std::string& text) {
    const ks_game& table = game.table();
    const detail::TextBuffer error;
    ks_position* handle = nullptr;
    const ks_status status = table.parse(&table, text.c_str(), &handle, error.sink());
    if (status == KS_OK) {
        expect(handle != nullptr, "parse returned KS_OK without a position");
        const std::unique_ptr<ks_position, void (*)(ks_position*)> owner(handle, table.destroy);
        return Position::copy_of(table, handle);
    }
    expect(status == KS_INVALID || status == KS_UNSUPPORTED,
           "parse returned status {1} instead of KS_INVALID, saying \"{2}\"", status,
           excerpt(error.text()));
    expect(!error.text().empty() && is_utf8(error.text()),
           "parse refused it without giving the cause in UTF-8");
    return std::nullopt;
}

// Whatever parse accepts, the host goes on to store, draw and play.
void expect_usable(const Game& game, Position position, Random& random) {
    constexpr int plies = 4;
    expect_round_trip(game, position, random);
    read_view(position, 0);
    for (int ply = 0; ply < plies && !position.is_over(); ++ply) {
        const std::vector<Move> legal = position.legal_moves();
        expect(!legal.empty(), "\"{1}\" is not over, but there is no legal move", position.text());
        position.play(random.pick(legal));
    }
    parse_own_text(game, position.text());
}

void try_text(const Game& game, const CheckContext& context, const std::string& text,
              Random& random) {
    constexpr std::size_t longest_quote = 1000;
    const std::string how =
        localised(Text("To reproduce it, give parse these {1} bytes: `{2}`.", text.size(),
                       text.size() <= longest_quote ? text : excerpt(text)));
    if (context.on_step) {
        context.on_step(how);
    }
    try {
        if (std::optional<Position> position = parse_or_refuse(game, text)) {
            expect_usable(game, std::move(*position), random);
        }
    } catch (const std::exception& failure) {
        throw Error(
            Text("A damaged position text is mishandled: {1}. {2}", message_of(failure), how));
    }
}

} // namespace

std::string mutated(std::string text, Random& random) {
    constexpr std::array insertions{
        " ",  "-", "0", "9",  "-1", "/",   ",",          ";",
        "\n", "x", "é", "黒", "%s", "1e9", "4294967297", "99999999999999999999"};
    const std::size_t at = random.below(text.size() + 1);
    switch (random.below(6)) {
    case 0:
        return text.substr(0, at);
    case 1:
        return text.erase(at, 1 + random.below(3));
    case 2:
        return text.insert(at, random.pick(insertions));
    case 3:
        return text.replace(at, 1, random.pick(insertions));
    case 4:
        return text.replace(at, 1, text.substr(random.below(text.size() + 1), 1));
    default:
        return text + text.substr(at);
    }
}

void check_position_text(const Game& game, const CheckContext& context) {
    Random random(context.seed);
    visit_random_games(game, context, 1000, [&](const Position& position, const Route&) {
        expect_round_trip(game, position, random);
        expect_same_in_every_language("position_text", position.text(), [&](const ks_sink* sink) {
            return game.table().position_text(position.handle(), sink);
        });
    });
}

void check_move_text(const Game& game, const CheckContext& context) {
    visit_random_games(game, context, 1000, [&](const Position& position, const Route&) {
        std::set<std::string> seen;
        for (const Move move : position.legal_moves()) {
            const std::string text = position.move_text(move);
            expect(is_move_text(text),
                   "move_text must be 1 to {1} characters of UTF-8 without white space or ';', but "
                   "for move {2} it is \"{3}\"",
                   longest_move_text, move, excerpt(text));
            expect(seen.insert(ascii_lower(text)).second,
                   "Two legal moves are written \"{1}\", if case is ignored", text);
            expect_same_in_every_language("move_text", text, [&](const ks_sink* sink) {
                return game.table().move_text(position.handle(), move, sink);
            });
            const std::string name = position.move_name(move, "en");
            expect(!name.empty() && is_utf8(name), "move_name of {1} is empty or not UTF-8", text);
        }
    });
}

void check_malformed_text(const Game& game, const CheckContext& context) {
    constexpr int mutations_per_position = 6;
    Random random(context.seed);
    std::vector<std::string> texts{"", " ", "0", "-", ";", "盤"};
    for (const char filler : {'1', 'X', '-', ' '}) {
        texts.emplace_back(KS_MAX_TEXT / 2, filler);
    }
    visit_random_games(game, context, 200, [&](const Position& position, const Route&) {
        for (int mutation = 0; mutation < mutations_per_position; ++mutation) {
            texts.push_back(mutated(position.text(), random));
        }
    });
    for (const std::string& text : texts) {
        if (is_utf8(text)) { // The host sends nothing else.
            try_text(game, context, text, random);
        }
    }
}

} // namespace kansosen::game_conformance
