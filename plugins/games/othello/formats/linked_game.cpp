#include "linked_game.hpp"

#include "game_line.hpp"
#include "reading/links.hpp"
#include "reading/noted_games.hpp"

namespace kansosen::othello {
namespace {

struct LinkParts {
    std::string board;
    std::string side;
    std::string moves;
};

// Under any other name, a few squares are more likely part of an id.
bool holds_moves(const LinkField& field, bool has_board) {
    constexpr std::size_t fewest_unnamed = 4;
    if (!square_named(std::string_view(field.value).substr(0, 2))) {
        return false;
    }
    GameLine line;
    for (std::size_t at = 0; at < 2 * fewest_unnamed && at < field.value.size(); at += 2) {
        const std::optional<int> square = square_named(field.value.substr(at, 2));
        if (!square || !(has_board || line.try_play(*square))) {
            return field.names_a_game();
        }
    }
    return field.names_a_game() || field.value.size() >= 2 * fewest_unnamed;
}

LinkParts parts_of(std::string_view link) {
    constexpr std::array colours{"black", "white"};
    constexpr std::array side_names{"turn", "side", "player", "color", "start_color", "to_move"};
    std::vector<LinkField> fields = fields_of(link);
    LinkParts parts;
    for (LinkField& field : fields) {
        std::erase(field.value, ' ');
        const auto is_square = [](char symbol) { return detail::owner_of(symbol).has_value(); };
        if ((field.name.ends_with("board") && field.value.size() >= square_count / 2) ||
            (field.value.size() >= square_count && std::ranges::all_of(field.value, is_square))) {
            parts.board = std::exchange(field.value, "");
        } else if (is_one_of(field.name, side_names) &&
                   (is_one_of(field.value, colours) ||
                    (field.value.size() == 1 && is_letter(field.value[0])))) {
            parts.side = field.value.substr(0, 1);
        }
    }
    for (const LinkField& field : fields) {
        if (field.value.size() > parts.moves.size() && holds_moves(field, !parts.board.empty())) {
            parts.moves = field.value;
        }
    }
    return parts;
}

} // namespace

std::optional<FileGame> game_in_link(std::string_view link) {
    const LinkParts parts = parts_of(link);
    if (parts.board.empty() && parts.moves.empty()) {
        return std::nullopt;
    }
    FileGame game;
    attempt(game, [&] {
        GameLine line(parts.board.empty()
                          ? Diagram()
                          : Diagram::parse(parts.board +
                                           (parts.board.size() == square_count ? parts.side : "")));
        line.play_all(parts.moves);
        line.copy_to(game);
    });
    return game;
}

} // namespace kansosen::othello
