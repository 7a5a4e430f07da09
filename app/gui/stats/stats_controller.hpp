#pragma once

#include "core/sharing/shared_totals.hpp"
#include "gui/common/row_model.hpp"
#include "gui/common/services.hpp"

#include <QStringList>

namespace kansosen::gui {

// Totals against each AI, and the list of past games.
class StatsController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.stats")
    // heading (on a game's first row), opponent, wins, draws, losses, allWins, allDraws, allLosses
    Q_PROPERTY(kansosen::gui::RowModel* totals READ totals CONSTANT)
    // resultId, title, players, verdict, outcome, when, assisted
    Q_PROPERTY(kansosen::gui::RowModel* pastGames READ pastGames CONSTANT)
    // Whether `totals` counts the assisted games or the others.
    Q_PROPERTY(bool assisted READ assisted WRITE setAssisted NOTIFY changed)
    Q_PROPERTY(int assistedCount READ assistedCount NOTIFY changed)
    Q_PROPERTY(int unassistedCount READ unassistedCount NOTIFY changed)
    Q_PROPERTY(bool hasMore READ hasMore NOTIFY changed)
    Q_PROPERTY(bool isReading READ isReading NOTIFY changed)
    Q_PROPERTY(QString error READ error NOTIFY changed)

public:
    enum Verdict { Neutral = KS_UNDECIDED, Win = KS_WIN, Draw = KS_DRAW, Loss = KS_LOSS };
    Q_ENUM(Verdict)

    StatsController(Services& services, QObject* parent);

    [[nodiscard]] RowModel* totals() { return &m_totals; }
    [[nodiscard]] RowModel* pastGames() { return &m_pastGames; }
    [[nodiscard]] bool assisted() const { return m_assisted; }
    void setAssisted(bool assisted);
    [[nodiscard]] int assistedCount() const { return countOf(KS_ASSISTED); }
    [[nodiscard]] int unassistedCount() const { return countOf(KS_UNASSISTED); }
    [[nodiscard]] bool hasMore() const { return m_hasMore; }
    [[nodiscard]] bool isReading() const { return m_reading.is_waiting(); }
    [[nodiscard]] QString error() const { return m_error; }

    Q_INVOKABLE void refresh();
    Q_INVOKABLE void loadMore();
    Q_INVOKABLE void review(const QString& resultId);
    Q_INVOKABLE void remove(const QString& resultId);

    void setEveryone(const std::string& game, const SharedTotals& totals);
    void dropEveryone();

signals:
    void changed();
    void refreshed();
    void reviewWanted(const kansosen::Match& match);

private:
    [[nodiscard]] Match matchOf(const Record& record) const;
    void appendPage(QList<RowModel::Row> rows, std::vector<Result> page, std::size_t wanted);
    [[nodiscard]] int countOf(ks_assistance assistance) const;
    [[nodiscard]] QString titleOf(const std::string& gameId, const std::string& variant) const;
    [[nodiscard]] RowModel::Row pastGameRow(const Result& result) const;

    Services& m_services;
    std::vector<Total> m_groups;
    std::map<std::string, SharedTotals> m_everyone; // By game.
    RowModel m_totals;
    RowModel m_pastGames;
    bool m_assisted = false;
    bool m_hasMore = false;
    QString m_error;
    Recipient m_reading;
};

} // namespace kansosen::gui
