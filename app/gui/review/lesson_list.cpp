#include "gui/review/lesson_list.hpp"

#include "core/record/clock.hpp"
#include "core/review/review_wording.hpp"
#include "gui/common/qt_text.hpp"
#include "gui/review/review_card.hpp"

namespace kansosen::gui {
namespace {

struct SeatLesson {
    Seat seat = 0;
    Lesson lesson{};
};

std::vector<SeatLesson> costliestLessons(const AnalysedGame& review, Seat you) {
    std::vector<SeatLesson> found;
    for (const Seat seat : {0, 1}) {
        if (you == nobody || seat == you) {
            for (Lesson& lesson : lessons_for(review, seat)) {
                found.push_back({seat, std::move(lesson)});
            }
        }
    }
    std::ranges::stable_sort(found, std::greater(),
                             [](const SeatLesson& one) { return one.lesson.cost; });
    found.resize(std::min(found.size(), most_lessons));
    return found;
}

QString lessonDetail(const AnalysedGame& review, const Lesson& lesson) {
    QStringList parts{qt(lesson_text(review, lesson)),
                      qt(describe_time_spent(review.match().record(), lesson.ply))};
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace

void LessonList::show(const AnalysedGame& review) {
    QList<RowModel::Row> rows;
    m_sharedTitles.clear();
    const Seat you = review.match().own_seat();
    for (const auto& [seat, lesson] :
         review.next_doubt() ? std::vector<SeatLesson>() : costliestLessons(review, you)) {
        const QString title = qt(lesson_title(review, lesson));
        const QString side = qt(review.line().game().seat_name(seat));
        rows.append({you == nobody ? ReviewCard::tr("%1: %2").arg(side, title) : title,
                     lessonDetail(review, lesson), static_cast<int>(lesson.ply)});
        for (const std::size_t ply : lesson.plies) {
            m_sharedTitles[ply] = lesson.plies.size() > 1 ? title : QString();
        }
    }
    m_rows.setRows(rows);
}

QString LessonList::titleAround(std::size_t ply) const {
    const auto found = m_sharedTitles.find(ply);
    return found != m_sharedTitles.end() ? found->second : QString();
}

} // namespace kansosen::gui
