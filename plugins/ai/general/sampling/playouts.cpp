#include "general/sampling/playouts.hpp"

#include <span>

namespace kansosen::general {

void Playouts::finish(Position& position) {
    const std::vector<Step>& steps = m_trail.steps();
    const std::size_t first = steps.size();
    for (Seat mover = position.to_move(); mover != nobody && !m_walker.meter().is_interrupted();
         mover = position.to_move()) {
        take_step(position, mover);
        if (steps.size() >= first + 2 && is_sudden_win(position)) {
            take_back_slip(position);
        }
    }
    if (is_sudden_win(position)) {
        std::array<Step, 2>& latest = m_finishers[steps.back().seat];
        if (latest[0].name != steps.back().name || latest[0].seat == nobody) {
            latest = {steps.back(), latest[0]};
        }
    }
}

void Playouts::take_step(Position& position, Seat mover) {
    m_walker.list(position, m_trail.steps().size(), m_moves);
    m_walker.meter().count_nodes(nodes_for_choosing);
    std::swap(m_two_back, m_one_back);
    std::swap(m_one_back, position);
    const std::span<const Step> finishers = m_finishers[mover];
    const auto finisher = std::ranges::find_if(finishers, [&](const Step& step) {
        return is_open(step) && wins_with(m_one_back, mover, step.move);
    });
    const Move move = finisher != finishers.end() ? finisher->move : choose(mover);
    m_trail.add(move, mover);
    m_walker.play(position, m_one_back, move);
}

Move Playouts::choose(Seat mover) {
    if (const Step& reply = m_replies(mover, m_trail.steps().back().name); is_open(reply)) {
        return reply.move;
    }
    // The best of a few, which costs the same however many moves there are.
    const std::size_t entrants = std::min<std::size_t>(4, 1 + m_moves.size() * 2 / 5);
    Move best = 0;
    float best_merit = -1;
    for (std::size_t entrant = 0; entrant < entrants; ++entrant) {
        const Move move = m_moves[m_random.below(m_moves.size())];
        if (const float worth = merit(mover, m_trail.name_of(move)); worth > best_merit) {
            best = move;
            best_merit = worth;
        }
    }
    return best;
}

bool Playouts::is_open(const Step& step) const {
    // Counting has no early exit, and so is vectorised.
    int matches = 0;
    if (step.seat != nobody && m_trail.name_of(step.move) == step.name) {
        for (const Move legal : m_moves) {
            matches += legal == step.move ? 1 : 0;
        }
    }
    return matches != 0;
}

bool Playouts::wins_with(const Position& position, Seat mover, Move move) {
    m_walker.play(m_scratch, position, move);
    return m_scratch.is_over() && m_scratch.outcome().winner == mover;
}

bool Playouts::is_sudden_win(const Position& end) const {
    return end.is_over() && end.outcome() == Outcome::won_outright(m_trail.steps().back().seat);
}

// Any player would have stopped a plain threat. Looking for threats before every move would be
// slow, so the loser instead gets to take back the move that allowed the win.
void Playouts::take_back_slip(Position& end) {
    constexpr std::size_t few_moves = 10; // Among more, only the winning move's place is tried.
    const std::vector<Step>& steps = m_trail.steps();
    const Step win = steps.back();
    const Step slip = steps[steps.size() - 2];
    if (slip.seat == win.seat) {
        return;
    }
    m_walker.list(m_two_back, 0, m_moves);
    const auto saves = [&](Move move) { return move != slip.move && holds(move, win); };
    Move* defence = std::ranges::find(m_moves, win.move);
    if (defence == m_moves.end() || !saves(*defence)) {
        if (m_moves.size() > few_moves) {
            return;
        }
        m_random.shuffle(m_moves);
        defence = std::ranges::find_if(m_moves,
                                       [&](Move move) { return move != win.move && saves(move); });
    }
    if (defence != m_moves.end()) {
        m_trail.take_back();
        m_trail.take_back();
        m_trail.add(*defence, slip.seat);
        std::swap(end, m_one_back);
        std::swap(m_one_back, m_two_back);
    }
}

// Leaves the position after the defence in m_one_back.
bool Playouts::holds(Move defence, const Step& threat) {
    m_walker.play(m_one_back, m_two_back, defence);
    if (m_one_back.to_move() != threat.seat) {
        return true;
    }
    m_walker.list(m_one_back, 0, m_answers);
    if (Move* const same = std::ranges::find(m_answers, threat.move); same != m_answers.end()) {
        std::iter_swap(same, m_answers.begin());
    }
    return std::ranges::none_of(
        m_answers, [&](Move answer) { return wins_with(m_one_back, threat.seat, answer); });
}

void Playouts::learn(float reward) {
    constexpr float memory = 100; // Playouts. The search moves on, so older ones fade.
    const std::vector<Step>& steps = m_trail.steps();
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Step& step = steps[index];
        const float own = step.seat == 0 ? reward : 1 - reward;
        Merit& merit = m_merits(step.seat, step.name);
        merit.count = std::min(merit.count + 1, memory);
        merit.mean += (own - merit.mean) / (merit.count + 1);
        if (index > 0) {
            Step& reply = m_replies(step.seat, steps[index - 1].name);
            if (own > 0.5F) {
                reply = step;
            } else if (reply.name == step.name) {
                reply = no_step;
            }
        }
    }
}

} // namespace kansosen::general
