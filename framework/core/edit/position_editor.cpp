#include "core/edit/position_editor.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"

namespace kansosen {

PositionEditor::PositionEditor(const Game& game, const Position& position, Seat viewer)
    : m_rules(game), m_first_draft(m_rules.begin(position)),
      m_drafts{{m_first_draft, {position.text()}}}, m_view{.viewer = viewer} {
    show(m_first_draft);
}

LineOfPlay PositionEditor::line() const {
    if (!m_position || !m_problem.empty()) {
        throw InvalidInput("{1}", m_problem);
    }
    LineOfPlay line(game(), *m_position);
    line.play_forced_passes();
    return line;
}

void PositionEditor::apply(const EditStep& step) {
    check(step);
    change_to(after(step, m_rules.apply(m_drafts[m_index].text, step)), step.is_dragged);
}

void PositionEditor::set_turn(Seat seat) {
    change_to(after(seat, m_rules.with_turn(m_drafts[m_index].text, seat)), false);
}

void PositionEditor::restore(const DraftRecipe& recipe) {
    PositionEditor again(game(), game().parse(recipe.position), m_view.viewer);
    for (const DraftRecipe::Change& change : recipe.changes) {
        if (const auto* step = std::get_if<EditStep>(&change)) {
            again.apply(*step);
        } else {
            again.set_turn(std::get<Seat>(change));
        }
    }
    change_to(again.m_drafts[again.m_index], false);
}

void PositionEditor::undo() {
    if (can_undo()) {
        show(m_drafts[m_index - 1].text);
        --m_index;
    }
}

void PositionEditor::redo() {
    if (can_redo()) {
        show(m_drafts[m_index + 1].text);
        ++m_index;
    }
}

// What the ABI promises the game about a step.
void PositionEditor::check(const EditStep& step) const {
    const auto tool = std::ranges::find(tools(), step.tool, &EditTool::index);
    if (tool == tools().end()) {
        throw InvalidInput("There is no such tool");
    }
    const bool fits_target =
        tool->kind == KS_TOOL_COMMAND
            ? step.target == KS_NO_TARGET
            : step.target != KS_NO_TARGET &&
                  std::ranges::count(m_view.cells, step.target, &Cell::target) > 0;
    if (!fits_target || (step.is_dragged && !tool->can_drag())) {
        throw InvalidInput("\"{1}\" cannot be used there", tool->name);
    }
    if (tool->kind == KS_TOOL_NUMBER &&
        (step.number < tool->minimum || step.number > tool->maximum)) {
        throw InvalidInput("{1} is not between {2} and {3}", step.number, tool->minimum,
                           tool->maximum);
    }
}

// A recipe starts anew from each draft that is just a position, which keeps it short.
PositionEditor::Draft PositionEditor::after(DraftRecipe::Change change, std::string text) const {
    const bool is_position = m_position && m_rules.begin(*m_position) == m_drafts[m_index].text;
    DraftRecipe next = is_position ? DraftRecipe{m_position->text()} : recipe();
    next.changes.push_back(change);
    return {std::move(text), std::move(next)};
}

void PositionEditor::change_to(Draft draft, bool is_dragged) {
    if (draft.text == m_drafts[m_index].text) {
        return;
    }
    const bool replaces = is_dragged && m_is_in_drag;
    show(draft.text);
    m_drafts.resize(replaces ? m_index : m_index + 1);
    m_drafts.push_back(std::move(draft));
    if (m_drafts.size() > max_undo_steps + 1) {
        m_drafts.pop_front();
    }
    m_index = m_drafts.size() - 1;
    m_is_in_drag = is_dragged;
}

void PositionEditor::show(const std::string& draft) {
    View view = m_rules.view(draft, m_view.viewer);
    const Seat turn = m_rules.turn(draft);
    std::optional<Position> position;
    std::string problem;
    try {
        position = m_rules.finish(draft);
        if (position->is_over()) {
            problem = localised("The game is over in this position. Change it so that one side "
                                "can move");
        }
    } catch (const InvalidInput& refusal) {
        problem = message_of(refusal);
    }
    m_view = std::move(view);
    m_turn = turn;
    m_position = std::move(position);
    m_problem = std::move(problem);
    m_is_in_drag = false;
}

std::int64_t typed_number(const EditTool& tool, std::string_view text) {
    constexpr std::size_t longest = 200; // Bytes.
    constexpr std::size_t group = 3;
    if (text.size() > longest) {
        throw InvalidInput("That is too long for a number");
    }
    std::string digits(trimmed(plain_text(text)));
    if (digits.empty()) {
        throw InvalidInput("Type a whole number");
    }
    // Only commas between thousands go: "1,5" is no 15.
    for (std::size_t after = group; digits.size() > after + 1; after += group) {
        if (const std::size_t at = digits.size() - after - 1; digits[at] == ',') {
            digits.erase(at, 1);
        }
    }
    return parse_integer(digits, tool.minimum, tool.maximum);
}

Origin origin_from_editor(const Game& game, const Position& start) {
    try {
        game.check_start(start, {});
        return Origin::played;
    } catch (const Error&) {
        return Origin::edited;
    }
}

} // namespace kansosen
