#pragma once

#include "core/archive/archive_filter.hpp"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace kansosen::gui {

// Which of the archive's games the explorer counts.
class ExplorerFilter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.explorer.filter")
    Q_PROPERTY(QString player MEMBER m_player NOTIFY changed)
    // The player's, or -1 for either.
    Q_PROPERTY(int seat MEMBER m_seat NOTIFY changed)
    // 0 for no limit.
    Q_PROPERTY(int firstYear MEMBER m_firstYear NOTIFY changed)
    Q_PROPERTY(int lastYear MEMBER m_lastYear NOTIFY changed)
    // An index into `sources`.
    Q_PROPERTY(int source MEMBER m_source NOTIFY changed)
    Q_PROPERTY(QStringList sources READ sources NOTIFY sourcesChanged)
    // Empty if it lets every game through.
    Q_PROPERTY(QString summary READ summary NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] ArchiveFilter value() const;
    [[nodiscard]] QStringList sources() const;
    [[nodiscard]] QString summary() const;

    // Those that the archive has of the game. If the chosen one has gone, all games are chosen.
    void setFiles(const QStringList& files);
    Q_INVOKABLE void clear();

signals:
    void changed();
    void sourcesChanged();

private:
    enum Source { AllGames, OwnGames, AddedFiles, FirstFile };

    QString m_player;
    int m_seat = nobody;
    int m_firstYear = 0;
    int m_lastYear = 0;
    int m_source = AllGames;
    QStringList m_files;
};

} // namespace kansosen::gui
