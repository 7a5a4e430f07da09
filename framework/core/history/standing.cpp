#include "core/history/standing.hpp"

#include "core/history/steered_game.hpp"

namespace kansosen {
namespace {

constexpr const char* study_tag = "Study";

bool has_standard_start(const Match& match) {
    const std::optional<Position> start = match.game().standard_start(match.record().options);
    return start && start->text() == match.record().start;
}

// A start that someone typed or edited states no options.
bool has_dealt_start(const Match& match) {
    const OptionValues& stated = match.record().options;
    const bool states_all = !stated.empty() && stated.size() == match.game().options().size();
    return match.record().origin != Origin::edited && (states_all || has_standard_start(match));
}

bool passes_through(const LineOfPlay& line, const std::string& position) {
    for (std::size_t ply = 0; ply <= line.length(); ++ply) {
        if (line.at(ply).text_without_history() == position) {
            return true;
        }
    }
    return false;
}

} // namespace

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

bool may_be_shared(const Record& record) {
    const Ending& ending = record.ending.value();
    return standing_of(record) == Standing::unassisted &&
           (ending.kind != Ending::Kind::out_of_time || ending.winner != record.lone_person());
}

bool is_study(const Record& record) {
    return record.tags.contains(study_tag) ||
           (record.origin == Origin::imported && record.moves.empty() && !record.ending);
}

Match marked_as_study(const Match& match) {
    Record record = match.record();
    record.tags[study_tag] = "1";
    return {match.game(), std::move(record)};
}

Match with_main_line(const Match& study, const LineOfPlay& line) {
    Record record = study.record();
    record.variations = {std::exchange(record.moves, line.move_texts())};
    record.comments.clear();
    record.times.clear(); // They were of the old main line.
    record.ending.reset();
    record.tags[study_tag] = "1";
    return {study.game(), std::move(record)};
}

bool would_help_count(const Record& record) {
    return !record.ending && standing_of(record) == Standing::unassisted;
}

bool gives_away(const Match& analysed, const Match& in_progress) {
    if (analysed.is_over() || analysed.record().id == in_progress.record().id) {
        return false;
    }
    // Every game has the standard start, so it is no sign of a copy.
    const std::string common = has_standard_start(in_progress) ? in_progress.record().start : "";
    const auto ends_within = [&](const Match& first, const Match& second) {
        const std::string end = first.position().text_without_history();
        return end != common && passes_through(second.line(), end);
    };
    return ends_within(analysed, in_progress) || ends_within(in_progress, analysed);
}

bool is_untouched(const Match& match) {
    const auto is_by_ai = [&](const PlayedMove& move) {
        return match.player(move.seat).ai.has_value();
    };
    const bool is_watched = match.player(0).ai && match.player(1).ai;
    const std::uint32_t help_at_start = is_steered(match.record()) ? KS_HELP_AI_CHANGED : 0;
    const bool is_unplayed =
        match.record().help == help_at_start && std::ranges::all_of(match.line().moves(), is_by_ai);
    return (is_watched || is_unplayed) && has_dealt_start(match);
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
        result.level = opponent.ai->rated_level();
    }
    result.verdict = Outcome{ending.winner}.verdict_for(result.seat);
    return result;
}

} // namespace kansosen
