#include "core/learn/puzzle_run.hpp"

#include "core/base/language.hpp"

namespace kansosen {

PuzzleRun::PuzzleRun(PuzzleJudges judges, WinPuzzle puzzle, std::function<void()> on_change)
    : m_judges(std::move(judges)), m_puzzle(std::move(puzzle)), m_on_change(std::move(on_change)),
      m_line(m_puzzle.lead_up), m_values(m_puzzle.values), m_won_ply(m_line.length()),
      m_won_values(m_values) {}

void PuzzleRun::play(Move move) {
    if (m_stage != Stage::asking) {
        return;
    }
    m_line.play(move);
    m_shown.clear();
    m_stage = Stage::judging;
    if (!m_values.empty()) {
        judge();
    }
}

void PuzzleRun::play_pending() {
    if (m_pending) {
        m_line.play(*m_pending);
        m_pending.reset();
        go_on();
    }
}

void PuzzleRun::try_again() {
    if (m_stage == Stage::refused) {
        m_line.truncate(m_won_ply);
        m_values = m_won_values;
        m_is_win_proved = true;
        m_stage = Stage::asking;
    }
}

void PuzzleRun::show_answers() {
    try_again();
    if (m_stage != Stage::asking || !m_has_failed) {
        return;
    }
    if (!m_values.empty()) {
        m_line.truncate(m_won_ply);
        m_values = m_won_values;
        m_shown = m_puzzle.answers_at(m_line, m_values);
    }
}

// The prover works on the solver's next choice while the solver does.
void PuzzleRun::go_on() {
    const Position& position = m_line.current();
    m_values.clear();
    if (position.is_over()) {
        if (const Seat winner = position.outcome().winner; winner == solver()) {
            m_stage = Stage::solved;
        } else {
            refuse(winner != nobody);
        }
        return;
    }
    m_stage = Stage::replying;
    if (const std::vector<Move> moves = position.legal_moves(); moves.size() == 1) {
        m_pending = moves.front();
        return;
    }
    m_ticket = m_judges.prove(m_line, PuzzleJudges::Care::judging, [this](const Valuation& found) {
        try {
            receive(found);
        } catch (const Error& failure) {
            m_error = message_of(failure);
            m_stage = Stage::broken;
        }
        m_on_change();
    });
    m_stage = position.to_move() == solver() ? Stage::asking : Stage::replying;
}

void PuzzleRun::receive(const Valuation& found) {
    if (!found.error.empty()) {
        throw Error(Text("{1}", found.error));
    }
    const MoveValue& best = found.values.at(0);
    if (m_stage == Stage::replying) {
        if (is_proved(best) && best.verdict != KS_LOSS) {
            refuse(best.verdict == KS_WIN);
        } else {
            m_pending = best.move;
        }
        return;
    }
    m_values = found.values;
    if (is_proved_win(best)) {
        m_won_ply = m_line.length() - (m_stage == Stage::judging ? 1 : 0);
        m_won_values = m_values;
    }
    if (m_stage == Stage::judging) {
        judge();
    }
}

void PuzzleRun::judge() {
    const MoveValue& value = value_of(m_values, m_line.moves().back().move);
    const std::optional<bool> is_in_time =
        m_puzzle.is_in_time(m_line.up_to(m_line.length() - 1), value.move);
    m_is_win_proved = is_proved_win(value) || is_in_time.value_or(false);
    if (is_proved(value) && !m_is_win_proved) {
        refuse(value.verdict == KS_LOSS);
    } else if (!is_in_time.value_or(true)) {
        refuse(false);
        m_is_too_slow = true;
    } else {
        go_on();
    }
}

void PuzzleRun::refuse(bool is_lost) {
    m_stage = Stage::refused;
    m_is_lost = is_lost;
    m_is_too_slow = false;
    // After unproved moves, there is no telling which of them let the win go.
    const Move move = m_line.moves().at(m_won_ply).move;
    const MoveValue& value = value_of(m_won_values, move);
    if (!m_has_failed && is_proved(value) && !is_proved_win(value)) {
        m_card = PracticeCard::at(m_line.up_to(m_won_ply), move, m_won_values);
    }
    m_has_failed = true;
}

} // namespace kansosen
