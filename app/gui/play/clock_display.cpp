#include "gui/play/clock_display.hpp"

#include "core/record/clock.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

void ClockDisplay::show(const Match& match) {
    const Record& record = match.record();
    QStringList texts{QString(), QString()};
    QList<bool> areLow{false, false};
    if (is_played_on_clock(record)) {
        for (const Seat seat : {0, 1}) {
            const std::int32_t left = time_left(record, match.line(), seat);
            texts[seat] = qt(clock_face(left));
            areLow[seat] = is_low(time_control_of(record).value(), left);
            if (areLow[seat] && match.to_move() == seat && !match.player(seat).ai) {
                warn(match, seat, left);
            }
        }
    }
    if (texts != m_texts || areLow != m_areLow) {
        m_texts = texts;
        m_areLow = areLow;
        emit changed();
    }
}

void ClockDisplay::warn(const Match& match, Seat seat, std::int32_t left) {
    if (!std::exchange(m_areWarned.at(seat), true)) {
        const int seconds = (left + 999) / 1000;
        emit ranLow(match.own_seat() == seat ? tr("You have %n second(s) left", nullptr, seconds)
                                             : tr("%1 has %n second(s) left", nullptr, seconds)
                                                   .arg(qt(match.game().seat_name(seat))));
    }
}

} // namespace kansosen::gui
