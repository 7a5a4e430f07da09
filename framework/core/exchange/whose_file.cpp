#include "core/exchange/whose_file.hpp"

#include "core/base/unicode.hpp"
#include "core/record/decoded_file.hpp"
#include "core/record/move_list.hpp"
#include "core/record/plain_games.hpp"
#include "core/record/record_texts.hpp"

namespace kansosen {
namespace {

constexpr std::size_t telling_bytes = 4096;
// A move list that replays counts for less than a game's own format, and more than a guess.
constexpr int replays = KS_CERTAIN / 2;

// Whole lines, unless the first is too long.
std::string_view head_of(std::string_view text) {
    return text.substr(0, text.size() > telling_bytes
                              ? std::min(text.rfind('\n', telling_bytes), telling_bytes)
                              : text.size());
}

int sureness_of_move_lists(const Game& game, std::string_view text) {
    constexpr int has_position = KS_CERTAIN / 4;
    int sure = 0;
    read_plain_games(game, head_of(text),
                     [&](const GameInFile& found) { sure = found.line ? replays : sure; });
    try {
        std::ignore =
            game.parse(text.substr(0, std::min(text.find_first_of(";\n"), telling_bytes)));
        return std::max(sure, has_position);
    } catch (const Error&) {
        return sure;
    }
}

// How much of the start of a text the game cannot read.
std::size_t trouble_with(const Game& game, std::string_view text) {
    const GameFile head{"head", std::string(head_of(text))};
    std::size_t trouble = 0;
    try {
        read_without_records(game, DecodedFile(head), {}, [&](const GameInFile& found) {
            trouble += (found.line ? 0 : 1) + found.notes.size();
        });
    } catch (const Error&) {
        return SIZE_MAX;
    }
    return trouble;
}

struct Claim {
    Game game;
    int sureness;
};

// The first two moves of the first list that the game can replay from its usual start.
std::string opening_in(const Game& game, std::string_view text) {
    std::string opening;
    read_plain_games(game, head_of(text), [&](const GameInFile& found) {
        if (opening.empty() && found.line &&
            found.line->start().text() == game.set_up({}, 0).text()) {
            const std::size_t length = std::min<std::size_t>(found.line->length(), 2);
            opening = join(found.line->up_to(length).move_texts(), " ");
        }
    });
    return opening;
}

bool can_open_with(const Game& game, std::string_view moves) {
    try {
        return MoveListFormat(game).read(moves).length() > 0;
    } catch (const Error&) {
        return false;
    }
}

// Where a piece may go anywhere, nearly any list of squares is legal. A list that begins as a game
// with far fewer moves does is that game's, even if it has a wrong move later.
bool is_by_chance(const Claim& claim, const std::vector<Claim>& claims, std::string_view text) {
    if (claim.sureness != replays || claims.size() < 2) {
        return false;
    }
    const auto first_moves = [](const Game& game) {
        return game.set_up({}, 0).legal_moves().size();
    };
    const std::string opening = opening_in(claim.game, text);
    return !opening.empty() && std::ranges::any_of(claims, [&](const Claim& rival) {
        return 3 * first_moves(rival.game) < first_moves(claim.game) &&
               (rival.sureness >= replays || can_open_with(rival.game, opening));
    });
}

std::vector<Claim> claims_on(const std::vector<Game>& games, const DecodedFile& file) {
    std::vector<Claim> claims;
    for (const Game& game : games) {
        int sure = sureness(game, file);
        sure = sure > 0 ? sure : sureness_of_move_lists(game, file.text());
        if (sure > 0) {
            claims.push_back({game, sure});
        }
    }
    std::vector<Claim> real;
    std::ranges::copy_if(claims, std::back_inserter(real), [&](const Claim& claim) {
        return !is_by_chance(claim, claims, file.text());
    });
    return real;
}

Game game_of_record(const std::vector<Game>& games, std::string_view text) {
    const std::string id = read_record(text).game;
    const auto found = std::ranges::find(games, id, &Game::id);
    if (found == games.end()) {
        throw InvalidInput("This is a game of \"{1}\", which is not installed", excerpt(id));
    }
    return *found;
}

} // namespace

std::vector<Game> games_of(const std::vector<Game>& games, const GameFile& file) {
    const DecodedFile decoded(file);
    if (const std::vector<std::string_view> records = records_in(decoded.text());
        !records.empty()) {
        return {game_of_record(games, records.front())};
    }
    const std::vector<Claim> claims = claims_on(games, decoded);
    if (claims.empty()) {
        decoded.require_text();
        throw decoded.no_game();
    }
    std::vector<Game> legal_in;
    for (const Claim& claim : claims) {
        if (claim.sureness >= replays) {
            legal_in.push_back(claim.game);
        }
    }
    const Claim& best = *std::ranges::max_element(claims, {}, &Claim::sureness);
    if (best.sureness == KS_CERTAIN || legal_in.size() < 2) {
        return {best.game};
    }
    std::map<std::size_t, std::vector<Game>> by_trouble;
    for (const Game& game : legal_in) {
        by_trouble[trouble_with(game, decoded.text())].push_back(game);
    }
    return by_trouble.begin()->second;
}

} // namespace kansosen
