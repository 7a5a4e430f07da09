// A position being set up, with undo and redo.
#pragma once

#include "core/edit/draft_recipe.hpp"
#include "core/record/record.hpp"

#include <deque>

namespace kansosen {

inline constexpr std::size_t max_undo_steps = 500;

// A call that throws changes nothing. InvalidInput is for the player, and GameFault is a fault.
class PositionEditor {
public:
    PositionEditor(const Game& game, const Position& position, Seat viewer);

    [[nodiscard]] const Game& game() const { return m_rules.game(); }
    [[nodiscard]] const std::vector<EditTool>& tools() const { return m_rules.tools(); }
    [[nodiscard]] const View& view() const { return m_view; }

    // `nobody` if the board alone tells whose turn it is.
    [[nodiscard]] Seat turn() const { return m_turn; }

    // Nothing while the draft is no position. The game may be over in it.
    [[nodiscard]] const std::optional<Position>& position() const { return m_position; }

    // What must change before it can be analysed or played. Empty if nothing.
    [[nodiscard]] const std::string& problem() const { return m_problem; }

    // A new line from the position, with its forced passes played. Throws the problem.
    [[nodiscard]] LineOfPlay line() const;

    // All the dragged steps from one begin_drag() on are undone as one.
    void apply(const EditStep& step);
    void begin_drag() { m_is_in_drag = false; }
    void set_turn(Seat seat);

    [[nodiscard]] const DraftRecipe& recipe() const { return m_drafts[m_index].recipe; }
    [[nodiscard]] bool is_changed() const { return m_drafts[m_index].text != m_first_draft; }

    // Makes that draft, as one change. Throws InvalidInput if the game no longer takes its steps.
    void restore(const DraftRecipe& recipe);

    [[nodiscard]] bool can_undo() const { return m_index > 0; }
    [[nodiscard]] bool can_redo() const { return m_index + 1 < m_drafts.size(); }
    void undo();
    void redo();

private:
    struct Draft {
        std::string text;
        DraftRecipe recipe;
    };

    void check(const EditStep& step) const;
    [[nodiscard]] Draft after(DraftRecipe::Change change, std::string text) const;
    void change_to(Draft draft, bool is_dragged);
    void show(const std::string& draft);

    DraftRules m_rules;
    std::string m_first_draft;
    std::deque<Draft> m_drafts;
    std::size_t m_index = 0;
    bool m_is_in_drag = false; // The current draft came from the drag that is going on.

    View m_view;
    Seat m_turn = nobody;
    std::optional<Position> m_position;
    std::string m_problem;
};

// A number for the tool as people type it or the board shows it, such as "−1,000" or "１２".
// Throws InvalidInput.
std::int64_t typed_number(const EditTool& tool, std::string_view text);

// `played` only if the game accepts the position as a fair start.
Origin origin_from_editor(const Game& game, const Position& start);

} // namespace kansosen
