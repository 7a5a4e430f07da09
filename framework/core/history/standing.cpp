#include "core/history/standing.hpp"

namespace kansosen {

Standing standing_of(const Record& record) {
    switch (record.origin) {
    case Origin::imported:
        return Standing::imported;
    case Origin::review:
        return Standing::trial;
    case Origin::edited:
        return Standing::edited;
    case Origin::played:
        break;
    }
    if (record.has_finished_before) {
        return Standing::settled;
    }
    if (record.lone_person() == nobody) {
        return Standing::neutral;
    }
    return record.help == 0 ? Standing::unassisted : Standing::assisted;
}

bool becomes_result(const Record& record) {
    return standing_of(record) <= Standing::neutral;
}

bool is_saved_in_play(const Record& record) {
    return standing_of(record) <= Standing::edited;
}

bool would_help_count(const Record& record) {
    return !record.ending && standing_of(record) == Standing::unassisted;
}

bool is_untouched(const Match& match) {
    const auto is_by_ai = [&](const PlayedMove& move) {
        return match.player(move.seat).ai.has_value();
    };
    const bool is_watched = match.player(0).ai && match.player(1).ai;
    return is_watched ||
           (match.record().help == 0 && std::ranges::all_of(match.line().moves(), is_by_ai));
}

Result result_of(const Game& game, const Record& record) {
    const Ending& ending = record.ending.value();
    Result result{.id = record.id,
                  .game = record.game,
                  .variant = game.variant(record.options),
                  .mode = record.players[0].ai ? KS_MODE_TWO_AIS : KS_MODE_TWO_PEOPLE,
                  .help = record.help,
                  .finished_at = ending.time,
                  .record = write_record(record)};
    if (const Seat person = record.lone_person(); person != nobody) {
        const Player& opponent = record.players[other(person)];
        result.mode = KS_MODE_AGAINST_AI;
        result.seat = person;
        result.ai = opponent.ai->id;
        result.ai_version = opponent.ai_version;
        result.level = opponent.ai->level;
    }
    result.verdict = Outcome{ending.winner}.verdict_for(result.seat);
    return result;
}

} // namespace kansosen
