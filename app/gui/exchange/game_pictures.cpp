#include "gui/exchange/game_pictures.hpp"

#include "core/base/language.hpp"
#include "core/record/wording.hpp"
#include "gui/board/board_picture.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {
namespace {

// A picture is for other people, to whom "You" would mean nothing.
QString captionName(const Registry& plugins, const Match& match, Seat seat) {
    const Player& player = match.player(seat);
    return qt(player.ai || !player.name.empty()
                  ? describe_player(plugins, match.game(), match.record(), seat)
                  : match.game().seat_name(seat));
}

QString captionResult(const Match& match, const LineOfPlay& line) {
    const Record& record = match.record();
    if (record.ending && line.move_texts() == record.moves) {
        return qt(describe_ending(match.game(), *record.ending, line.current(), nobody));
    }
    return qt(localised(line.current().is_over()
                            ? finish_text(match.game(), finish_at(line.current()), nobody)
                            : Text("After move {1}", line.last_number())));
}

} // namespace

QImage pictureOfBoard(const BoardScene& scene, bool dark) {
    return boardPicture(
        scene.game, turned_view(numbered_view(scene.drawn, scene.numbers), scene.turning), dark);
}

QImage diagramOfGame(const Registry& plugins, const Match& match, const LineOfPlay& line,
                     Turning turning) {
    QStringList occasion{qt(match.record().event), qt(match.record().date)};
    occasion.removeAll(QString());
    return captionedPicture(
        match.game(), turned_view(diagram_view(line, std::max(match.own_seat(), 0)), turning),
        {.players = {captionName(plugins, match, 0), captionName(plugins, match, 1)},
         .result = captionResult(match, line),
         .occasion = occasion.join(" · ")});
}

} // namespace kansosen::gui
