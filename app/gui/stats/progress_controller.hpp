#pragma once

#include "core/stats/progress.hpp"
#include "gui/common/row_model.hpp"
#include "gui/common/services.hpp"
#include "gui/stats/csv_export.hpp"

#include <QUrl>

namespace kansosen::gui {

// The stats page's charts for one game at a time, its advice on the level, and the CSV export.
class ProgressController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.progress")
    // The installed games that have results against an AI, most played first.
    Q_PROPERTY(QStringList gameNames MEMBER m_gameNames NOTIFY changed)
    Q_PROPERTY(int gameIndex READ gameIndex WRITE setGameIndex NOTIFY changed)
    // The rating after each of the latest rated games, and how far off each may be.
    Q_PROPERTY(QList<qreal> ratings MEMBER m_ratings NOTIFY ratingChanged)
    Q_PROPERTY(QList<qreal> margins MEMBER m_margins NOTIFY ratingChanged)
    Q_PROPERTY(bool canMatch MEMBER m_canMatch NOTIFY ratingChanged)
    // label, wins, draws, losses
    Q_PROPERTY(kansosen::gui::RowModel* days READ days CONSTANT)
    Q_PROPERTY(int busiestDay MEMBER m_busiestDay NOTIFY changed)
    Q_PROPERTY(QList<qreal> accuracy MEMBER m_accuracy NOTIFY changed)
    Q_PROPERTY(QString accuracyNote MEMBER m_accuracyNote NOTIFY changed)
    // name, loss (a text), share (of the worst phase's loss)
    Q_PROPERTY(kansosen::gui::RowModel* phases READ phases CONSTANT)
    // title, wins, draws, losses, note
    Q_PROPERTY(kansosen::gui::RowModel* openings READ openings CONSTANT)
    // The commonest kind of mistake, and how common it is. Empty if there is none.
    Q_PROPERTY(QString habit MEMBER m_habit NOTIFY changed)
    Q_PROPERTY(QString habitNote MEMBER m_habitNote NOTIFY changed)
    Q_PROPERTY(QString advice MEMBER m_advice NOTIFY changed)
    Q_PROPERTY(int advisedLevel READ advisedLevel NOTIFY changed)
    Q_PROPERTY(QString exportNote MEMBER m_exportNote NOTIFY exportChanged)

public:
    ProgressController(Services& services, QObject* parent);

    [[nodiscard]] int gameIndex() const;
    void setGameIndex(int index);
    [[nodiscard]] RowModel* days() { return &m_days; }
    [[nodiscard]] RowModel* phases() { return &m_phases; }
    [[nodiscard]] RowModel* openings() { return &m_openings; }
    [[nodiscard]] int advisedLevel() const { return static_cast<int>(m_advised.level); }

    Q_INVOKABLE void refresh();
    Q_INVOKABLE void takeAdvice() {
        emit opponentWanted(QString::fromStdString(m_game), m_advised);
    }

    Q_INVOKABLE void playMatched() { emit opponentWanted(QString::fromStdString(m_game), {}); }
    void showRating();

    // An earlier file is replaced only once the new one is whole.
    Q_INVOKABLE void exportCsv(const QUrl& url);

signals:
    void changed();
    void ratingChanged();
    void exportChanged();
    void opponentWanted(const QString& gameId, const kansosen::AiSpec& opponent);

private:
    void show(const Progress& progress);
    void showAdvice(const std::optional<LevelAdvice>& advice);
    void exportPiece(const std::shared_ptr<CsvExport>& csv);

    Services& m_services;
    std::vector<std::string> m_games;
    std::string m_game; // The one shown.
    std::string m_wantedGame;
    QStringList m_gameNames;
    QList<qreal> m_ratings;
    QList<qreal> m_margins;
    bool m_canMatch = false;
    RowModel m_days;
    RowModel m_phases;
    RowModel m_openings{{"title", "wins", "draws", "losses", "note"}, this};
    int m_busiestDay = 1;
    QList<qreal> m_accuracy;
    QString m_accuracyNote;
    QString m_habit;
    QString m_habitNote;
    QString m_advice;
    AiSpec m_advised;
    QString m_exportNote;
    Recipient m_charting;
    Recipient m_exporting;
};

} // namespace kansosen::gui
