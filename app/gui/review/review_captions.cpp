#include "gui/review/review_captions.hpp"

#include "core/analysis/performance.hpp"
#include "gui/common/qt_text.hpp"
#include "gui/review/review_card.hpp"

namespace kansosen::gui {

QString plyCaption(const LineOfPlay& line, std::size_t ply) {
    const std::size_t last = line.last_number();
    if (last == 0) {
        return ReviewCard::tr("Start");
    }
    return ply < line.length()
               ? ReviewCard::tr("Move %1 of %2").arg(std::min(line.number_at(ply), last)).arg(last)
               : ReviewCard::tr("After move %1").arg(last);
}

QString accuracyCaption(const AnalysedGame& review) {
    if (review.line().length() == 0) {
        return {};
    }
    const Seat you = review.match().own_seat();
    QStringList accuracies;
    for (const Seat seat : {std::max(you, 0), other(std::max(you, 0))}) {
        accuracies << ReviewCard::tr("%1 %2%").arg(
            seat == you ? ReviewCard::tr("You") : qt(review.line().game().seat_name(seat)),
            QString::number(qRound(performance_of(review, seat).accuracy)));
    }
    return ReviewCard::tr("Accuracy: %1").arg(accuracies.join(" · "));
}

} // namespace kansosen::gui
