#include "gui/setup/line_choice.hpp"

#include "core/base/logging.hpp"
#include "core/base/unicode.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

LineChoice::LineChoice(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_rows({"title", "moves", "seat"}, this) {}

void LineChoice::offer(const Game& game) {
    m_all.clear();
    m_chosen.reset();
    list();
    m_fetching.drop_awaited();
    m_services.workspace.store().ask(
        m_fetching, [game](OpenStore& store) { return Repertoire(store).lines(game); },
        [this](Answer<std::vector<RepertoireLine>> answer) {
            try {
                m_all = answer.get();
                sort_by_moves(m_all);
                list();
            } catch (const Error& failure) {
                write_log(KS_LOG_WARNING, failure.what()); // The stats page tells of it.
            }
        });
}

void LineChoice::fit(const std::string& start, Seat person) {
    const bool hasNewStart = std::exchange(m_start, start) != start;
    if (hasNewStart || (m_chosen && m_chosen->seat != person)) {
        m_chosen.reset();
        list();
    }
}

QString LineChoice::title() const {
    return m_chosen ? qt(repertoire_title(*m_chosen)) : QString();
}

void LineChoice::choose(int row) {
    m_chosen.reset();
    if (row >= 0 && row < std::ssize(m_listed)) {
        m_chosen = m_all.at(m_listed[static_cast<std::size_t>(row)]);
    }
    emit changed();
}

void LineChoice::list() {
    QList<RowModel::Row> rows;
    m_listed.clear();
    m_services.attempt([&] {
        for (std::size_t index = 0; index < m_all.size(); ++index) {
            const RepertoireLine& kept = m_all[index];
            if (kept.line.start().text() == m_start) {
                rows.append(
                    {qt(repertoire_title(kept)), qt(join(kept.line.move_texts(), " ")), kept.seat});
                m_listed.push_back(index);
            }
        }
    });
    m_rows.setRows(rows);
    emit changed();
}

} // namespace kansosen::gui
