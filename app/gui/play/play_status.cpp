#include "gui/play/play_status.hpp"

#include "core/history/standing.hpp"
#include "core/record/wording.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {
namespace {

// A pass stays announced until a person has moved again, so that an AI's reply cannot hide it.
QString announcementOf(const Match& match) {
    const LineOfPlay& line = match.line();
    const Seat you = match.record().lone_person();
    if (const std::optional<Move> pass = forced_pass(match.position())) {
        LineOfPlay passed = line;
        passed.play(*pass);
        return qt(describe_move(passed, passed.length(), you));
    }
    if (gives_another_turn(line, line.length())) {
        return qt(describe_move(line, line.length(), you));
    }
    for (std::size_t ply = line.length(); ply > 0; --ply) {
        const PlayedMove& played = line.moves()[ply - 1];
        if (played.is_pass) {
            return qt(describe_move(line, ply, you));
        }
        if (you == nobody || played.seat == you) {
            break;
        }
    }
    return {};
}

QString resultNoteOf(const Record& record) {
    switch (standing_of(record)) {
    case Standing::edited:
        return PlayStatus::tr("From an edited position, so not counted");
    case Standing::trial:
        return PlayStatus::tr("Played in review, so not counted");
    case Standing::settled:
        return PlayStatus::tr("Your first finish stays the result");
    case Standing::assisted:
        return PlayStatus::tr("Counted as an assisted game");
    default:
        return {};
    }
}

} // namespace

std::optional<Move> passIn(const Position& position) {
    for (const Move move : position.legal_moves()) {
        if (position.is_pass(move)) {
            return move;
        }
    }
    return std::nullopt;
}

PlayStatus statusOf(const LiveMatch& live) {
    const Match& match = live.match();
    const Record& record = match.record();
    PlayStatus status;
    if (record.ending) {
        const Seat you = record.lone_person();
        status.result = qt(describe_ending(match.game(), *record.ending, match.position(), you));
        status.resultNote = resultNoteOf(record);
        status.isLost = you != nobody && record.ending->winner == other(you);
    } else {
        status.announcement = announcementOf(match);
    }
    if (const LineOfPlay& line = match.line(); line.length() > 0) {
        status.lastMove = qt(describe_move(line, line.length(), record.lone_person()));
    }
    status.aiError = qt(live.ai_error());
    status.isOver = match.is_over();
    status.isWatched = match.player(0).ai && match.player(1).ai;
    status.isTrial = standing_of(record) == Standing::trial;
    status.isCounted = becomes_result(record);
    status.isThinking = live.is_thinking();
    status.awaitsPerson = live.awaits_person();
    status.hintStep = static_cast<int>(live.hint_step());
    status.warning = qt(live.warning());
    status.canPass = status.awaitsPerson && passIn(match.position());
    status.canTakeBack = match.can_take_back();
    status.canResign = match.resigner() != nobody;
    return status;
}

} // namespace kansosen::gui
