#include "gui/practice/repertoire_controller.hpp"

#include "core/base/identity.hpp"
#include "core/base/logging.hpp"
#include "core/base/unicode.hpp"
#include "core/practice/practice.hpp"
#include "gui/common/qt_text.hpp"

#include <array>

namespace kansosen::gui {

RepertoireController::RepertoireController(Services& services, const ReviewController& review,
                                           QObject* parent)
    : QObject(parent), m_services(services), m_review(review), m_drill(services, this),
      m_rows({"lineId", "title", "moves", "dueNote"}, this) {
    connect(&m_drill, &DrillController::rescheduled, this, &RepertoireController::refresh);
}

void RepertoireController::refresh() {
    m_listing.drop_awaited();
    m_services.workspace.store().ask(
        m_listing, [](OpenStore& store) { return whole_repertoire(store, now_ms()); },
        [this](Answer<std::vector<RepertoireLine>> answer) {
            try {
                m_lines = answer.get();
                sort_by_moves(m_lines);
                list();
            } catch (const Error& failure) {
                write_log(KS_LOG_WARNING, failure.what()); // The stats page tells of it.
            }
        });
}

void RepertoireController::offerShownLine() {
    m_adding.drop_awaited();
    m_services.attempt([this] {
        const LineOfPlay& line = m_offered.emplace(m_review.shownLine());
        m_offeredMoves = qt(join(line.move_texts(), " "));
        m_canAdd = {has_move_to_drill(line, 0), has_move_to_drill(line, 1)};
    });
    m_addedNote.clear();
    emit offerChanged();
    refresh();
}

void RepertoireController::add(int seat) {
    if (!m_offered) {
        return;
    }
    m_services.workspace.store().change(
        m_adding,
        [line = *m_offered, seat](OpenStore& store) {
            return Repertoire(store).add(line, seat, now_ms());
        },
        [this](Answer<Repertoire::Addition> answer) {
            // In the order of Addition.
            const std::array notes{tr("Added. It is ready to practise."),
                                   tr("Added, in place of the shorter line that it goes on from."),
                                   tr("Your repertoire has these moves already.")};
            try {
                m_addedNote = notes.at(static_cast<std::size_t>(answer.get()));
            } catch (const Error& failure) {
                m_addedNote = tr("It was not added. %1.").arg(qt(message_of(failure)));
            }
            emit offerChanged();
        });
    refresh();
}

void RepertoireController::remove(const QString& lineId) {
    const auto found = std::ranges::find(m_lines, lineId.toStdString(), &RepertoireLine::id);
    if (found != m_lines.end()) {
        m_services.workspace.store().post(
            [kept = *found](OpenStore& store) { Repertoire(store).remove(kept); });
    }
    m_addedNote.clear();
    emit offerChanged();
    refresh();
}

void RepertoireController::practise(const QString& lineId) {
    m_services.opening.drop_awaited();
    m_services.workspace.store().ask(
        m_services.opening,
        [id = lineId.toStdString()](OpenStore& store) { return drill_in(store, id, now_ms()); },
        [this](Answer<std::optional<Drill>> answer) {
            if (std::optional<Drill> drill = answer.get()) {
                m_drill.open(std::move(*drill));
            } else {
                refresh();
            }
        });
}

void RepertoireController::list() {
    const std::int64_t now = now_ms();
    std::int64_t next = INT64_MAX;
    QList<RowModel::Row> rows;
    m_dueCount = 0;
    for (const RepertoireLine& kept : m_lines) {
        m_dueCount += kept.due <= now ? 1 : 0;
        next = std::min(next, kept.due);
        rows.append({qt(kept.id), qt(repertoire_title(kept)), qt(join(kept.line.move_texts(), " ")),
                     kept.due <= now ? tr("Due now")
                                     : tr("Due %1").arg(qt(describe_wait(kept.due - now)))});
    }
    m_rows.setRows(rows);
    m_dueNote.clear();
    if (m_dueCount > 0) {
        m_dueNote = m_dueCount == 1 ? tr("1 line due") : tr("%1 lines due").arg(m_dueCount);
    } else if (!m_lines.empty()) {
        m_dueNote = tr("All done. The next is due %1").arg(qt(describe_wait(next - now)));
    }
    emit listed();
}

} // namespace kansosen::gui
