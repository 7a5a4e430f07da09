#include "gui/study/note_controller.hpp"

#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

NoteController::NoteController(ReviewController& review, QObject* parent)
    : QObject(parent), m_review(review) {
    connect(&m_review, &ReviewController::changed, this, &NoteController::refresh);
}

void NoteController::edit() {
    if (m_canEdit) {
        beginEditing(subject());
    }
}

void NoteController::editShown() {
    if (m_canEdit) {
        beginEditing(m_shownText == m_text ? subject() : subject().up_to(0));
    }
}

QString NoteController::save(const QString& text) {
    try {
        m_review.live()->set_comment(m_edited.value(), text.toStdString());
    } catch (const std::exception& failure) {
        return tr("%1.").arg(qt(message_of(failure)));
    }
    emit m_review.changed();
    return {};
}

bool NoteController::areIn(int variation) {
    Variations left = m_review.review()->variations();
    left.remove(static_cast<std::size_t>(variation));
    return left.comments() != m_review.review()->variations().comments();
}

// The line that ends in the move.
LineOfPlay NoteController::subject() const {
    const LineOfPlay& game = m_review.review()->line();
    if (m_review.place() == ReviewController::InVariation) {
        return m_review.shownLine();
    }
    return game.up_to(m_review.place() == ReviewController::InGame ? m_review.gamePly() + 1 : 0);
}

QString NoteController::noteOn(const LineOfPlay& line) const {
    return qt(m_review.review()->variations().comment_after(line, line.length()));
}

void NoteController::beginEditing(LineOfPlay line) {
    const std::size_t length = line.length();
    m_title = length == 0 ? tr("Note on the game")
                          : tr("Note on move %1, %2")
                                .arg(line.number_at(length - 1))
                                .arg(qt(line.name_at(length - 1)));
    m_original = noteOn(line);
    m_edited = std::move(line);
    emit editingBegan();
}

void NoteController::refresh() {
    const bool hasSubject = m_review.place() != ReviewController::InDemonstration;
    m_canEdit = hasSubject && !m_review.live()->is_loading();
    m_gameHasAny = !m_review.review()->variations().comments().empty();
    m_text = hasSubject && m_gameHasAny ? noteOn(subject()) : QString();
    const bool isAtStart = m_review.place() == ReviewController::InGame && m_review.gamePly() == 0;
    m_shownText = m_text.isEmpty() && isAtStart ? noteOn(m_review.shownLine()) : m_text;
    emit changed();
}

} // namespace kansosen::gui
