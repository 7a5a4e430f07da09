#include "gui/editor/editor_controller.hpp"

#include "core/edit/study_match.hpp"
#include "core/history/standing.hpp"
#include "core/plugins/tap_reader.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {
namespace {

constexpr int lastDraftTool = KS_MAX_TOOLS; // Past any of the game's own.

EditorController::Look lookOf(const EditTool& tool) {
    if (tool.piece) {
        return EditorController::PieceLook;
    }
    if (tool.kind == KS_TOOL_ERASER) {
        return EditorController::EraserLook;
    }
    return tool.kind == KS_TOOL_NUMBER ? EditorController::NumberLook : EditorController::PlainLook;
}

QString scoresIn(const Game& game, const Position& position) {
    if (!position.has_scores()) {
        return {};
    }
    const Scores scores = position.scores();
    return EditorController::tr("%1 %2 · %3 %4")
        .arg(qt(game.seat_name(0)), qt(grouped_digits(scores[0])), qt(game.seat_name(1)),
             qt(grouped_digits(scores[1])));
}

} // namespace

EditorController::EditorController(Services& services, PlayController& play,
                                   ReviewController& review, QObject* parent)
    : QObject(parent), m_services(services), m_play(play), m_review(review), m_board(this),
      m_setup(services, this), m_brushes({"tool", "name", "look"}, this),
      m_commands({"tool", "name"}, this) {
    m_board.setInteractive(true);
    connect(&m_board, &BoardModel::targetTapped, this, &EditorController::tap);
    connect(&m_board, &BoardModel::targetDraggedOver, this, &EditorController::dragOver);
    connect(&m_setup, &SetupController::matchWanted, this, [this](const Match& match) {
        noteHelp();
        forget_draft(m_services.workspace.preferences(),
                     match.game()); // The game is saved instead.
        emit matchWanted(match);
    });
}

template <class Change>
void EditorController::change(Change work, const std::vector<Target>& taps) {
    m_services.attempt([&] {
        try {
            work(m_editor.value());
        } catch (const InvalidInput& refusal) {
            describe(qt(message_of(refusal)));
            emit m_board.tapRefused();
            return;
        }
        m_board.showDraft(m_editor.value(), BoardStep{assumed_taps(taps)});
        keepDraft();
        describe();
    });
}

void EditorController::edit(BoardModel* source) {
    const BoardScene* scene = source != nullptr ? source->scene() : nullptr;
    if (scene == nullptr) {
        return;
    }
    m_services.attempt([&] {
        PositionEditor editor(scene->game, scene->position.value(), scene->view.viewer);
        m_source = scene->position->text();
        const bool isResumed = recallDraft(editor);
        m_board.showDraft(editor);
        m_editor = std::move(editor);
        m_sourceId.clear();
        if (source == m_play.display()->board() && m_play.live() != nullptr) {
            m_sourceId = m_play.live()->match().record().id;
        } else if (source == m_review.display()->board() && m_review.review() != nullptr) {
            m_sourceId = m_review.review()->match().record().id;
        }
        listTools();
        describe();
        if (isResumed && unassistedSource() == nullptr) {
            m_note = tr("This is your last draft. Undo clears it");
            emit changed();
        }
        emit opened();
    });
}

// A draft that began from the same position goes on at once. Any other is offered as a command.
bool EditorController::recallDraft(PositionEditor& editor) {
    m_offeredDraft.reset();
    const std::optional<KeptDraft> kept =
        kept_draft(m_services.workspace.preferences(), editor.game());
    if (kept && kept->source != m_source) {
        m_offeredDraft = kept->recipe;
    } else if (kept && !m_services.attempt([&] { editor.restore(kept->recipe); })) {
        forget_draft(m_services.workspace.preferences(), editor.game());
    }
    return editor.is_changed();
}

void EditorController::keepDraft() {
    Preferences& preferences = m_services.workspace.preferences();
    const PositionEditor& editor = m_editor.value();
    if (editor.is_changed()) {
        keep_draft(preferences, editor.game(), {m_source, editor.recipe()});
    } else if (m_offeredDraft) {
        keep_draft(preferences, editor.game(), {"", *m_offeredDraft});
    } else {
        forget_draft(preferences, editor.game());
    }
}

void EditorController::use(int tool) {
    if (tool == lastDraftTool && m_offeredDraft) {
        change([this](PositionEditor& editor) { editor.restore(*m_offeredDraft); });
        return;
    }
    const EditTool* chosen = toolAt(tool);
    if (chosen != nullptr && chosen->kind == KS_TOOL_COMMAND) {
        change([&](PositionEditor& editor) { editor.apply({.tool = chosen->index}); });
    } else if (chosen != nullptr) {
        m_toolInHand = tool;
        emit changed();
    }
}

void EditorController::pickUpBrush(int index) {
    if (index >= 0 && index < m_brushes.count()) {
        use(m_brushes.rows()[index].front().toInt());
    }
}

void EditorController::setTurn(int seat) {
    change([&](PositionEditor& editor) { editor.set_turn(seat); });
}

void EditorController::undo() {
    change([](PositionEditor& editor) { editor.undo(); });
}

void EditorController::redo() {
    change([](PositionEditor& editor) { editor.redo(); });
}

QString EditorController::enterNumber(const QString& text) {
    try {
        PositionEditor& editor = m_editor.value();
        const EditTool& tool = editor.tools().at(static_cast<std::size_t>(m_toolInHand));
        editor.apply({tool.index, m_askedTarget, typed_number(tool, text.toStdString())});
        m_board.showDraft(editor);
        keepDraft();
        describe();
        return {};
    } catch (const std::exception& failure) {
        return qt(message_of(failure));
    }
}

void EditorController::askForNextNumber() {
    askForNumber(nextTarget());
}

void EditorController::analyse() {
    m_services.attempt([this] {
        noteHelp();
        emit reviewWanted(study_of(m_editor.value().line()));
    });
}

bool EditorController::preparePlay() {
    bool isPrepared = false;
    m_services.attempt([&] { isPrepared = m_setup.prepareFrom(m_editor.value().line()); });
    return isPrepared;
}

const EditTool* EditorController::toolAt(int index) const {
    return m_editor && index >= 0 && index < std::ssize(m_editor->tools())
               ? &m_editor->tools()[static_cast<std::size_t>(index)]
               : nullptr;
}

void EditorController::listTools() {
    QList<RowModel::Row> brushes;
    QList<RowModel::Row> commands;
    for (int index = 0; const EditTool& tool : m_editor.value().tools()) {
        if (tool.kind == KS_TOOL_COMMAND) {
            commands.append({index, qt(tool.name)});
        } else {
            brushes.append({index, qt(tool.name), static_cast<int>(lookOf(tool))});
        }
        ++index;
    }
    if (m_offeredDraft) {
        commands.append({lastDraftTool, tr("Last draft")});
    }
    m_brushes.setRows(brushes);
    m_commands.setRows(commands);
    m_toolInHand = brushes.isEmpty() ? -1 : brushes.front().front().toInt();
}

void EditorController::tap(Target target) {
    const EditTool* tool = toolAt(m_toolInHand);
    if (tool != nullptr && tool->kind == KS_TOOL_NUMBER) {
        askForNumber(target);
    } else if (tool != nullptr) {
        change([&](PositionEditor& editor) { editor.apply({tool->index, target}); }, {target});
    }
}

void EditorController::dragOver(Target target, bool isFirst) {
    const EditTool* tool = toolAt(m_toolInHand);
    if (tool == nullptr || !tool->can_drag()) {
        return;
    }
    const auto paint = [&](PositionEditor& editor) {
        if (isFirst) {
            editor.begin_drag();
        }
        editor.apply({.tool = tool->index, .target = target, .is_dragged = true});
    };
    change(paint, {target});
}

void EditorController::askForNumber(Target target) {
    const BoardScene* scene = m_board.scene();
    const TargetArea* area = scene != nullptr ? find_area(scene->areas, target) : nullptr;
    const EditTool* tool = toolAt(m_toolInHand);
    if (area == nullptr || tool == nullptr) {
        return;
    }
    const Cell& cell = scene->view.cells[area->anchor];
    m_askedTarget = target;
    m_askedName = qt(cell.name.english());
    m_askedText =
        cell.piece && holdsHeap(cell) ? QString::number(cell.piece->count) : qt(cell.text);
    m_askedRange = tr("A whole number from %1 to %2")
                       .arg(qt(grouped_digits(tool->minimum)), qt(grouped_digits(tool->maximum)));
    emit asked();
}

Target EditorController::nextTarget() const {
    if (const BoardScene* scene = m_board.scene()) {
        const auto found = std::ranges::find(scene->areas, m_askedTarget, &TargetArea::target);
        if (scene->areas.end() - found > 1) {
            return std::next(found)->target;
        }
    }
    return KS_NO_TARGET;
}

void EditorController::describe(const QString& refusal) {
    const PositionEditor& editor = m_editor.value();
    const auto nameOf = [&](Seat seat) { return qt(editor.game().seat_name(seat)); };
    m_turnLabels.clear();
    if (editor.turn() != nobody) {
        m_turnLabels << tr("%1 to move").arg(nameOf(0)) << tr("%1 to move").arg(nameOf(1));
    }
    m_message = refusal.isEmpty() ? qt(editor.problem()) : refusal;
    m_isWrong = !m_message.isEmpty();
    m_note.clear();
    if (const std::optional<Position>& position = editor.position(); position && !m_isWrong) {
        const QString mover = nameOf(position->to_move());
        if (forced_pass(*position)) {
            m_message = tr("%1 has no move and passes").arg(mover);
        } else {
            m_message = editor.turn() == nobody ? tr("%1 to move").arg(mover)
                                                : tr("Ready to analyse or play");
        }
        m_note = unassistedSource() != nullptr ? tr("Analyse or Play makes your open game assisted")
                                               : scoresIn(editor.game(), *position);
    }
    emit changed();
}

LiveMatch* EditorController::unassistedSource() const {
    LiveMatch* live = m_play.live();
    if (live == nullptr) {
        return nullptr;
    }
    const Record& record = live->match().record();
    return record.id == m_sourceId && would_help_count(record) ? live : nullptr;
}

// Or else the editor would be a way to get free hints.
void EditorController::noteHelp() {
    m_services.attempt([this] {
        if (LiveMatch* live = unassistedSource()) {
            live->note_hint();
            describe();
        }
    });
}

} // namespace kansosen::gui
