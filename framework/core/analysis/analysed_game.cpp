#include "core/analysis/analysed_game.hpp"

namespace kansosen {

const MoveValues* AnalysedGame::values_at(const Position& position) const {
    const auto found = m_values.find(position.text());
    return found != m_values.end() ? &found->second : nullptr;
}

void AnalysedGame::set_values(const Position& position, MoveValues values) {
    m_values[position.text()] = std::move(values);
}

std::vector<std::size_t> AnalysedGame::missing() const {
    std::vector<std::size_t> plies;
    for (std::size_t ply = line().length() + 1; ply-- > 0;) {
        const bool needs_values =
            ply == line().length() ? !line().current().is_over() : !line().moves()[ply].was_forced;
        if (needs_values && values_at(line().at(ply)) == nullptr) {
            plies.push_back(ply);
        }
    }
    return plies;
}

std::optional<Verdict> AnalysedGame::verdict(const LineOfPlay& line, std::size_t ply) const {
    const PlayedMove& played = line.moves().at(ply);
    if (const MoveValues* values = values_at(line.at(ply))) {
        return judge(*values, played.move);
    }
    if (played.was_forced) {
        return judge({{.move = played.move, .line = {played.move}}}, played.move);
    }
    return std::nullopt;
}

std::vector<Explanation> AnalysedGame::reasons(const LineOfPlay& line, std::size_t ply) const {
    const std::optional<Verdict> judged = verdict(line, ply);
    std::vector<Explanation> found =
        judged ? explain(line.at(ply), *judged) : std::vector<Explanation>();
    if (std::optional<Explanation> side = side_reason(line, ply)) {
        found.insert(found.begin(), std::move(*side));
    }
    return found;
}

// It goes with the game's first move, and its line starts there.
std::optional<Explanation> AnalysedGame::side_reason(const LineOfPlay& line,
                                                     std::size_t ply) const {
    const Seat chooser = m_match.record().chooser;
    const MoveValues* values = ply == 0 ? values_at(line.start()) : nullptr;
    if (!line.game().is_puzzle() || chooser == nobody || values == nullptr ||
        line.start().to_move() != 0) {
        return std::nullopt;
    }
    return wrong_side(values->front(), chooser);
}

std::optional<Chances> AnalysedGame::chances(std::size_t ply) const {
    while (ply < line().length() && line().moves()[ply].was_forced) {
        ++ply;
    }
    const Position& position = line().at(ply);
    if (position.is_over()) {
        const Seat winner = position.outcome().winner;
        return Chances{winner == nobody ? 0.5 : winner == 0 ? 1.0 : 0.0, true};
    }
    const MoveValues* values = values_at(position);
    if (values == nullptr) {
        return std::nullopt;
    }
    const MoveValue& best = values->front();
    return Chances{position.to_move() == 0 ? best.expected : 1 - best.expected,
                   best.proof != KS_PROOF_ESTIMATE};
}

Performance AnalysedGame::performance(Seat seat) const {
    Performance result;
    double weighted = 0;
    double weights = 0;
    for (std::size_t ply = 0; ply < line().length(); ++ply) {
        const std::optional<Verdict> judged =
            line().moves()[ply].seat == seat ? verdict(ply) : std::nullopt;
        if (!judged) {
            continue;
        }
        ++result.grade_counts.at(static_cast<std::size_t>(judged->grade));
        if (judged->grade != Grade::forced) {
            const double progress = line().at(ply).progress().value_or(
                static_cast<double>(ply) / static_cast<double>(line().length()));
            const auto phase =
                std::min(static_cast<std::size_t>(progress * game_phases), game_phases - 1);
            ++result.phase_moves.at(phase);
            result.phase_chances_lost.at(phase) += judged->chances_lost;
            weighted += judged->weight * judged->accuracy();
            weights += judged->weight;
        }
    }
    result.accuracy = weights > 0 ? std::min(weighted / weights, 100.0) : 100;
    return result;
}

std::vector<std::size_t> AnalysedGame::mistakes(Seat seat) const {
    std::vector<std::size_t> plies;
    for (std::size_t ply = 0; ply < line().length(); ++ply) {
        if ((seat == nobody || line().moves()[ply].seat == seat) &&
            verdict(ply).value_or(Verdict()).is_mistake()) {
            plies.push_back(ply);
        }
    }
    return plies;
}

} // namespace kansosen
