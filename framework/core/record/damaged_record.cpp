#include "core/record/damaged_record.hpp"

namespace kansosen {

std::optional<Match> sound_part(const Game& game, Record record) try {
    const std::vector<std::string> moves = std::exchange(record.moves, {});
    record.ending.reset();
    record.has_finished_before = true;
    Position position = replay(game, record).current();
    for (const std::string& text : moves) {
        const std::optional<Move> move = find_move(position, text);
        if (!move) {
            break;
        }
        position.play(*move);
        record.moves.push_back(text);
    }
    record.times.resize(std::min(record.times.size(), record.moves.size()));
    return record.moves.empty() ? std::nullopt : std::optional(Match(game, std::move(record)));
} catch (const Error&) {
    return std::nullopt;
}

} // namespace kansosen
