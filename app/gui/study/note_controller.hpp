#pragma once

#include "gui/review/review_controller.hpp"

namespace kansosen::gui {

// Shows and edits the note on the move that the review's card is about. Where the card sums the
// game up, that is the note on the game as a whole.
class NoteController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.notes")
    Q_PROPERTY(QString text MEMBER m_text NOTIFY changed)
    // At the start it is also the game's note, if the first move has none.
    Q_PROPERTY(QString shownText MEMBER m_shownText NOTIFY changed)
    Q_PROPERTY(bool canEdit MEMBER m_canEdit NOTIFY changed)
    Q_PROPERTY(bool gameHasAny MEMBER m_gameHasAny NOTIFY changed)
    // Of the note that is being edited.
    Q_PROPERTY(QString title MEMBER m_title NOTIFY editingBegan)
    Q_PROPERTY(QString original MEMBER m_original NOTIFY editingBegan)

public:
    NoteController(ReviewController& review, QObject* parent);

    // The note that `text` or `shownText` has.
    Q_INVOKABLE void edit();
    Q_INVOKABLE void editShown();

    // An empty text deletes the note. Answers why it cannot be kept, or nothing.
    Q_INVOKABLE QString save(const QString& text);

    // Whether any note would go with that variation.
    Q_INVOKABLE bool areIn(int variation);

signals:
    void changed();
    void editingBegan();

private:
    [[nodiscard]] LineOfPlay subject() const;
    [[nodiscard]] QString noteOn(const LineOfPlay& line) const;
    void beginEditing(LineOfPlay line);
    void refresh();

    ReviewController& m_review;
    std::optional<LineOfPlay> m_edited;
    QString m_text;
    QString m_shownText;
    QString m_title;
    QString m_original;
    bool m_canEdit = false;
    bool m_gameHasAny = false;
};

} // namespace kansosen::gui
