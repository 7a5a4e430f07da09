#pragma once

#include "gui/common/row_model.hpp"
#include "gui/practice/drill_controller.hpp"
#include "gui/review/review_controller.hpp"

namespace kansosen::gui {

// The player's opening lines: adding the one that a review shows, listing, removing and drilling.
class RepertoireController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.repertoire")
    Q_PROPERTY(kansosen::gui::DrillController* drill READ drill CONSTANT)
    // lineId, title, moves, dueNote
    Q_PROPERTY(kansosen::gui::RowModel* lines READ lines CONSTANT)
    Q_PROPERTY(int dueCount MEMBER m_dueCount NOTIFY listed)
    Q_PROPERTY(QString dueNote MEMBER m_dueNote NOTIFY listed)
    // The line that offerShownLine() took, whether each seat can add it, and what came of adding.
    Q_PROPERTY(QString offeredMoves MEMBER m_offeredMoves NOTIFY offerChanged)
    Q_PROPERTY(QList<bool> canAdd MEMBER m_canAdd NOTIFY offerChanged)
    Q_PROPERTY(QString addedNote MEMBER m_addedNote NOTIFY offerChanged)

public:
    RepertoireController(Services& services, const ReviewController& review, QObject* parent);

    [[nodiscard]] DrillController* drill() { return &m_drill; }
    [[nodiscard]] RowModel* lines() { return &m_rows; }

    Q_INVOKABLE void refresh();
    Q_INVOKABLE void offerShownLine();
    Q_INVOKABLE void add(int seat);
    Q_INVOKABLE void remove(const QString& lineId);
    // That line, or without an id a round of those that are due.
    Q_INVOKABLE void practise(const QString& lineId);

signals:
    void listed();
    void offerChanged();

private:
    void list();

    Services& m_services;
    const ReviewController& m_review;
    DrillController m_drill;
    RowModel m_rows;
    std::vector<RepertoireLine> m_lines;
    int m_dueCount = 0;
    QString m_dueNote;
    std::optional<LineOfPlay> m_offered;
    QString m_offeredMoves;
    QList<bool> m_canAdd{false, false};
    QString m_addedNote;
    Recipient m_listing;
    Recipient m_adding;
};

} // namespace kansosen::gui
