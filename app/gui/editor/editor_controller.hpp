#pragma once

#include "core/edit/position_editor.hpp"
#include "gui/play/play_controller.hpp"
#include "gui/review/review_controller.hpp"
#include "gui/setup/setup_controller.hpp"

namespace kansosen::gui {

// Shows a PositionEditor, and applies the tool in hand to what is touched.
class EditorController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.editor")
    Q_PROPERTY(kansosen::gui::BoardModel* board READ board CONSTANT)
    // Its own, so that a puzzle's page below the editor keeps its board.
    Q_PROPERTY(kansosen::gui::SetupController* setup READ setup CONSTANT)
    // The tools that are picked up: tool, name, look (a Look)
    Q_PROPERTY(kansosen::gui::RowModel* brushes READ brushes CONSTANT)
    // tool, name
    Q_PROPERTY(kansosen::gui::RowModel* commands READ commands CONSTANT)
    Q_PROPERTY(int toolInHand MEMBER m_toolInHand NOTIFY changed)
    // Empty if the board alone tells whose turn it is.
    Q_PROPERTY(QStringList turnLabels MEMBER m_turnLabels NOTIFY changed)
    Q_PROPERTY(int turn READ turn NOTIFY changed)
    Q_PROPERTY(QString message MEMBER m_message NOTIFY changed)
    Q_PROPERTY(QString note MEMBER m_note NOTIFY changed)
    Q_PROPERTY(bool isWrong MEMBER m_isWrong NOTIFY changed)
    Q_PROPERTY(bool isReady READ isReady NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    // About the target for which a number is wanted.
    Q_PROPERTY(QString askedName MEMBER m_askedName NOTIFY asked)
    Q_PROPERTY(QString askedText MEMBER m_askedText NOTIFY asked)
    Q_PROPERTY(QString askedRange MEMBER m_askedRange NOTIFY asked)
    Q_PROPERTY(bool hasNextTarget READ hasNextTarget NOTIFY asked)

public:
    enum Look { PieceLook, EraserLook, NumberLook, PlainLook };
    Q_ENUM(Look)

    EditorController(Services& services, PlayController& play, ReviewController& review,
                     QObject* parent);

    // Starts from the position that another page's board shows.
    Q_INVOKABLE void edit(kansosen::gui::BoardModel* source);

    // Picks the tool up, or applies it if it is a command.
    Q_INVOKABLE void use(int tool);
    Q_INVOKABLE void pickUpBrush(int index);
    Q_INVOKABLE void setTurn(int seat);
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

    // Answers why the text will not do, or nothing.
    Q_INVOKABLE QString enterNumber(const QString& text);
    Q_INVOKABLE void askForNextNumber();

    Q_INVOKABLE void analyse();
    // Readies `setup` for a game from here. False after telling the user why not.
    Q_INVOKABLE bool preparePlay();

    [[nodiscard]] BoardModel* board() { return &m_board; }
    [[nodiscard]] SetupController* setup() { return &m_setup; }
    [[nodiscard]] RowModel* brushes() { return &m_brushes; }
    [[nodiscard]] RowModel* commands() { return &m_commands; }
    [[nodiscard]] int turn() const { return m_editor ? m_editor->turn() : nobody; }
    [[nodiscard]] bool isReady() const { return m_editor && m_editor->problem().empty(); }
    [[nodiscard]] bool canUndo() const { return m_editor && m_editor->can_undo(); }
    [[nodiscard]] bool canRedo() const { return m_editor && m_editor->can_redo(); }
    [[nodiscard]] bool hasNextTarget() const { return nextTarget() != KS_NO_TARGET; }

signals:
    void changed();
    void opened();
    void asked();
    void reviewWanted(const kansosen::Match& match);
    void matchWanted(const kansosen::Match& match);

private:
    template <class Change> void change(Change work, const std::vector<Target>& taps = {});
    [[nodiscard]] const EditTool* toolAt(int index) const;
    bool recallDraft(PositionEditor& editor);
    void keepDraft();
    void listTools();
    void tap(Target target);
    void dragOver(Target target, bool isFirst);
    void askForNumber(Target target);
    [[nodiscard]] Target nextTarget() const;
    void describe(const QString& refusal = {});
    [[nodiscard]] LiveMatch* unassistedSource() const;
    void noteHelp();

    Services& m_services;
    PlayController& m_play;
    ReviewController& m_review;
    BoardModel m_board;
    SetupController m_setup;
    RowModel m_brushes;
    RowModel m_commands;
    std::optional<PositionEditor> m_editor;
    std::optional<DraftRecipe> m_offeredDraft;
    std::string m_source;   // The position on which the editor was opened.
    std::string m_sourceId; // Of the game that the position came from, if any.
    int m_toolInHand = -1;
    QStringList m_turnLabels;
    QString m_message;
    QString m_note;
    bool m_isWrong = false;
    Target m_askedTarget = KS_NO_TARGET;
    QString m_askedName;
    QString m_askedText;
    QString m_askedRange;
};

} // namespace kansosen::gui
