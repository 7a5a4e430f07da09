#include "core/exchange/whose_file.hpp"

#include "core/base/unicode.hpp"
#include "core/record/decoded_file.hpp"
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
    std::vector<Game> legal_in;
    std::pair<const Game*, int> best{nullptr, 0};
    for (const Game& game : games) {
        int sure = sureness(game, decoded);
        sure = sure > 0 ? sure : sureness_of_move_lists(game, decoded.text());
        best = sure > best.second ? std::pair(&game, sure) : best;
        if (sure >= replays) {
            legal_in.push_back(game);
        }
    }
    if (best.first == nullptr) {
        decoded.require_text();
        throw decoded.no_game();
    }
    if (best.second == KS_CERTAIN || legal_in.size() < 2) {
        return {*best.first};
    }
    std::map<std::size_t, std::vector<Game>> by_trouble;
    for (const Game& game : legal_in) {
        by_trouble[trouble_with(game, decoded.text())].push_back(game);
    }
    return by_trouble.begin()->second;
}

} // namespace kansosen
