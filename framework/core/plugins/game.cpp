#include "core/plugins/game.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/plugins/view_reader.hpp"

namespace kansosen {
namespace {

constexpr std::array default_palette{
    ks_color{KS_COLOR_CELL, 0xFFE9CFA2, 0xFFB98F5A},
    ks_color{KS_COLOR_CELL_ALT, 0xFFD8B57E, 0xFFA57A48},
    ks_color{KS_COLOR_BOARD, 0xFF9A7040, 0xFF6B4A28},
    ks_color{KS_COLOR_INK, 0xFF3A2812, 0xFF26190A},
    ks_color{KS_COLOR_LABEL, 0xFFFBF1DE, 0xFFE6D2B2},
    ks_color{KS_COLOR_SEAT_0, 0xFF22262C, 0xFF1C2025},
    ks_color{KS_COLOR_SEAT_1, 0xFFF8F9FA, 0xFFEEF0F2},
    ks_color{KS_COLOR_NEUTRAL, 0xFF3E7CB1, 0xFF2F6496},
    ks_color{KS_COLOR_HIGHLIGHT, 0xFFD6452F, 0xFFF2B84B},
};

std::string value_name(const Library& library, const ks_option& option, const std::string& value) {
    for (const ks_choice& choice : std::span(option.choices, option.choice_count)) {
        if (value == choice.value) {
            return library.translated(choice.label);
        }
    }
    const std::string label = library.translated(option.label);
    if (option.type == KS_OPTION_FLAG) {
        return value == "true" ? label : "";
    }
    return localised(Text("{1} {2}", label, value));
}

} // namespace

Piece Game::seat_piece(Seat seat) const {
    const ks_piece* piece = m_table->seat_pieces[seat];
    return piece != nullptr ? read_piece(*m_table, *piece) : Piece{.owner = seat};
}

std::uint32_t Game::color(ks_color_role role, bool dark) const {
    if (role == KS_COLOR_NONE) {
        return 0;
    }
    for (const std::span<const ks_color> palette :
         {std::span(m_table->colors, m_table->color_count),
          std::span<const ks_color>(default_palette)}) {
        if (const auto found = std::ranges::find(palette, role, &ks_color::role);
            found != palette.end()) {
            return dark ? found->dark : found->light;
        }
    }
    return color(KS_COLOR_CELL, dark);
}

Position Game::set_up(const OptionValues& values, std::uint64_t seed) const {
    const OptionValues complete = completed_values(options(), values);
    const detail::TextBuffer text;
    const detail::TextBuffer error(language());
    error.check(
        m_table->set_up(m_table, AbiSettings(complete).get(), seed, text.sink(), error.sink()));
    try {
        return Position::parse(*m_table, text.text(), language());
    } catch (const Error& failure) {
        throw GameFault(*m_table, Text("cannot read its own start position \"{1}\": {2}",
                                       excerpt(text.text()), failure.cause()));
    }
}

std::optional<Position> Game::standard_start(const OptionValues& values) const {
    // Enough that a game with only two starts is taken for a fixed one once in 32,768 cases.
    constexpr std::uint64_t seeds = 16;
    Position start = set_up(values, 0);
    for (std::uint64_t seed = 1; seed < seeds; ++seed) {
        if (set_up(values, seed).text() != start.text()) {
            return std::nullopt;
        }
    }
    return start;
}

Position Game::parse(std::string_view text) const {
    if (text.size() > KS_MAX_TEXT) {
        throw InvalidInput("A position has at most {1} bytes", KS_MAX_TEXT);
    }
    const std::string as_given(trimmed(text));
    const std::string plain(trimmed(plain_text(as_given)));
    if (plain != as_given) {
        // A game's own notation may use the very characters that plain_text() changes.
        try {
            return Position::parse(*m_table, as_given);
        } catch (const Error&) {
            return Position::parse(*m_table, plain, language());
        }
    }
    return Position::parse(*m_table, plain, language());
}

void Game::check_start(const Position& position, const OptionValues& stated) const {
    const OptionValues values = checked_values(options(), stated);
    if (m_table->check_start != nullptr) {
        const detail::TextBuffer error(language());
        error.check(m_table->check_start(m_table, AbiSettings(values).get(), position.handle(),
                                         error.sink()));
        return;
    }
    const std::optional<Position> fixed = standard_start(values);
    if (fixed ? position.text() != fixed->text() : position.to_move() != 0) {
        throw InvalidInput("A game of {1} does not start from this position", name());
    }
}

std::string Game::variant(const OptionValues& stated) const {
    std::vector<std::string> parts;
    for (const ks_option* option : options()) {
        const auto found = stated.find(option->key);
        // A flag that is off is left out, so that adding one to a game keeps its totals together.
        if ((option->flags & KS_OPTION_CHANGES_GAME) != 0 && found != stated.end() &&
            (option->type != KS_OPTION_FLAG || found->second == "true")) {
            parts.push_back(found->first + "=" + found->second);
        }
    }
    std::sort(parts.begin(), parts.end());
    return join(parts, ",");
}

std::string Game::variant_name(std::string_view variant) const {
    std::vector<std::string> names;
    for (const std::string_view part : split(variant, ',')) {
        std::string name(part);
        for (const ks_option* option : options()) {
            if (const std::string start = std::string(option->key) + "="; part.starts_with(start)) {
                name = value_name(library(), *option, std::string(part.substr(start.size())));
            }
        }
        if (!name.empty()) {
            names.push_back(name);
        }
    }
    return join(names, localised(", "));
}

} // namespace kansosen
