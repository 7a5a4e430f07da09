#include "gui/study/explorer_filter.hpp"

namespace kansosen::gui {

ArchiveFilter ExplorerFilter::value() const {
    return {.player = m_player.toStdString(),
            .seat = m_seat,
            .first_year = m_firstYear,
            .last_year = m_lastYear,
            .source = m_source == OwnGames ? own_games_name
                                           : m_files.value(m_source - FirstFile).toStdString(),
            .omits_own_games = m_source == AddedFiles};
}

QStringList ExplorerFilter::sources() const {
    return QStringList{tr("All games"), tr("My games"), tr("Added files")} + m_files;
}

QString ExplorerFilter::summary() const {
    const auto year = [](int number) { return number != 0 ? QString::number(number) : QString(); };
    QStringList parts{m_player.trimmed()};
    if (m_firstYear != 0 || m_lastYear != 0) {
        parts << tr("%1–%2").arg(year(m_firstYear), year(m_lastYear));
    }
    if (m_source != AllGames) {
        parts << sources().value(m_source);
    }
    parts.removeAll(QString());
    return parts.join(" · ");
}

void ExplorerFilter::setFiles(const QStringList& files) {
    if (files == m_files) {
        return;
    }
    if (m_source >= FirstFile) {
        const auto place = static_cast<int>(files.indexOf(m_files.value(m_source - FirstFile)));
        m_source = place >= 0 ? FirstFile + place : static_cast<int>(AllGames);
    }
    m_files = files;
    emit sourcesChanged();
    emit changed();
}

void ExplorerFilter::clear() {
    m_player.clear();
    m_seat = nobody;
    m_firstYear = m_lastYear = 0;
    m_source = AllGames;
    emit changed();
}

} // namespace kansosen::gui
