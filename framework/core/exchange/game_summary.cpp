#include "core/exchange/game_summary.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/record/wording.hpp"

namespace kansosen {

GameSummary summary_of(const Game& game, const GameDetails& details, std::string result,
                       std::vector<std::string> opening) {
    const auto name = [&](Seat seat) {
        return details.names.at(seat).empty() ? game.seat_name(seat) : details.names.at(seat);
    };
    if (opening.size() > GameSummary::opening_length) {
        opening.resize(GameSummary::opening_length);
        opening.emplace_back("…");
    }
    const bool has_names = !details.names[0].empty() || !details.names[1].empty();
    return {.title = has_names ? localised(Text("{1} – {2}", name(0), name(1))) : game.name(),
            .occasion = details.event.empty() || details.date.empty()
                            ? details.event + details.date
                            : localised(Text("{1} · {2}", details.event, details.date)),
            .result = std::move(result),
            .opening = join(opening, " ")};
}

GameSummary summary_of(const Registry& plugins, const Match& match) {
    const Record& record = match.record();
    GameDetails details = details_of(record);
    for (const Seat seat : {0, 1}) {
        if (match.player(seat).ai) {
            details.names.at(seat) = describe_player(plugins, match.game(), record, seat);
        }
    }
    return summary_of(match.game(), details,
                      record.ending
                          ? describe_ending(match.game(), *record.ending, match.position(), nobody)
                          : std::string(),
                      record.moves);
}

} // namespace kansosen
