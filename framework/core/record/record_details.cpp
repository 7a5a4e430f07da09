// Between a record and what other programs' files tell of a game.
#include "core/base/identity.hpp"
#include "core/record/record.hpp"

namespace kansosen {

Ending ending_as(const StatedResult& stated) {
    return {.kind = stated.is_resignation    ? Ending::Kind::resigned
                    : stated.is_loss_on_time ? Ending::Kind::out_of_time
                                             : Ending::Kind::stated,
            .winner = stated.winner,
            .scores = stated.scores};
}

GameDetails details_of(const Record& record) {
    GameDetails details{.event = record.event, .date = record.date, .tags = record.tags};
    for (const Seat seat : {0, 1}) {
        const Player& player = record.players.at(seat);
        details.names.at(seat) = player.name.empty() && player.ai ? player.ai->text() : player.name;
    }
    if (details.date.empty() && record.started_at > 0) {
        details.date = utc_date(record.started_at);
    }
    if (const auto& ending = record.ending; ending && ending->kind != Ending::Kind::played_out) {
        details.result = {ending->winner, ending->scores, ending->kind == Ending::Kind::resigned,
                          ending->kind == Ending::Kind::out_of_time};
    }
    return details;
}

} // namespace kansosen
