#include "core/analysis/analysed_game.hpp"

#include <cmath>

namespace kansosen {
namespace {

// The most that the graph moves across a move that lost nothing.
constexpr double blameless_step = 0.05;

double for_seat_0(Seat seat, double expected) {
    return seat == 0 ? expected : 1 - expected;
}

double most_lost_by(const Verdict& verdict) {
    return verdict.is_mistake() ? 1 : std::max(verdict.chances_lost, blameless_step);
}

} // namespace

AnalysedGame::AnalysedGame(Match match)
    : m_match(std::move(match)), m_variations(line()), m_symmetries(line().start()),
      m_all_points(points_at_stake(line().start())),
      m_first_graded(line().ply_of_number(m_match.record().dealt_moves() + 1)) {
    settle_on();
}

void AnalysedGame::grade_from(std::size_t ply) {
    m_first_graded = std::min(ply, line().length());
    settle_anew();
}

void AnalysedGame::use_source(const Source& source) {
    if (std::exchange(m_source, source) != source) {
        m_findings.clear();
        settle_anew();
    }
}

const Findings* AnalysedGame::findings_at(const Position& position) const {
    const auto found = m_findings.find(position.text());
    return found != m_findings.end() ? &found->second : nullptr;
}

void AnalysedGame::set_findings(const Position& position, Findings findings) {
    const Findings* old = findings_at(position);
    const bool only_adds = old == nullptr || (old->first_look == findings.first_look &&
                                              old->is_final == findings.is_final);
    m_findings[position.text()] = std::move(findings);
    only_adds ? settle_on() : settle_anew();
}

void AnalysedGame::add_findings(const PositionFindings& known) {
    m_findings.insert(known.begin(), known.end());
    settle_on();
}

std::optional<GradedMoves> AnalysedGame::moves_at(const LineOfPlay& line, std::size_t ply) const {
    const bool is_in_game = &line == &this->line() || common_length(line, this->line()) >= ply;
    if (const SettledPly* found = is_in_game ? settled(ply) : nullptr;
        found != nullptr && found->moves) {
        return found->moves;
    }
    const Findings* findings = findings_at(line.at(ply));
    if (findings == nullptr) {
        return std::nullopt;
    }
    return GradedMoves(line.at(ply), findings->first_look, m_all_points);
}

std::optional<Verdict> AnalysedGame::verdict(const LineOfPlay& line, std::size_t ply) const {
    const PlayedMove& played = line.moves().at(ply);
    const bool is_in_game = &line == &this->line() || common_length(line, this->line()) > ply;
    if (is_in_game && ply < m_first_graded) {
        return std::nullopt;
    }
    if (const std::optional<GradedMoves> moves = moves_at(line, ply)) {
        const Verdict judged = moves->judge(played.move);
        const bool is_hasty =
            is_in_game && settled(ply) == nullptr && judged.is_mistake() && !judged.is_proved();
        return is_hasty ? std::nullopt : std::optional(judged);
    }
    if (played.was_forced) {
        const MoveValue only{.move = played.move, .line = {played.move}};
        return Verdict{.best = only, .played = only, .grade = Grade::forced};
    }
    return std::nullopt;
}

std::vector<Explanation> AnalysedGame::reasons(const LineOfPlay& line, std::size_t ply) const {
    const std::optional<Verdict> judged = verdict(line, ply);
    std::vector<Explanation> found =
        judged ? explain(line.at(ply), *judged) : std::vector<Explanation>();
    // It goes with the game's first move, and its line starts there.
    if (std::optional<Explanation> side =
            ply == 0 ? wrong_choice_of_side(m_match.record().chooser) : std::nullopt) {
        found.insert(found.begin(), std::move(*side));
    }
    return found;
}

std::optional<Explanation> AnalysedGame::wrong_choice_of_side(Seat chooser) const {
    const SettledPly* start = settled(0);
    if (!line().game().is_puzzle() || chooser == nobody || chooser != m_match.record().chooser ||
        start == nullptr || !start->outlook || line().start().to_move() != 0) {
        return std::nullopt;
    }
    return wrong_side(*start->outlook, chooser);
}

std::optional<Chances> AnalysedGame::chances(std::size_t ply) const {
    const SettledPly* found = settled(ply);
    return found != nullptr ? std::optional(found->chances) : std::nullopt;
}

std::optional<MoveValue> AnalysedGame::outlook(std::size_t ply) const {
    const SettledPly* found = settled(ply);
    return found != nullptr ? found->outlook : std::nullopt;
}

std::vector<std::size_t> AnalysedGame::plies_where(Seat seat,
                                                   bool (Verdict::*holds)() const) const {
    std::vector<std::size_t> plies;
    for (std::size_t ply = 0; ply < line().length(); ++ply) {
        if ((seat == nobody || line().moves()[ply].seat == seat) &&
            (verdict(ply).value_or(Verdict()).*holds)()) {
            plies.push_back(ply);
        }
    }
    return plies;
}

const AnalysedGame::SettledPly* AnalysedGame::settled(std::size_t ply) const {
    const std::size_t index = line().length() - ply;
    return ply <= line().length() && index < m_settled.size() ? &m_settled[index] : nullptr;
}

void AnalysedGame::settle_anew() {
    m_settled.clear();
    settle_on();
}

void AnalysedGame::settle_on() {
    while (m_first_graded + m_settled.size() <= line().length()) {
        if (!settle_ply(line().length() - m_settled.size())) {
            return;
        }
    }
    if (std::exchange(m_doubt, std::nullopt)) {
        carry_proofs_forward();
    }
}

// A position may be proved though the next is only estimated, and the graph must not drop there.
void AnalysedGame::carry_proofs_forward() {
    for (std::size_t index = m_settled.size() - 1; index > 0; --index) {
        const std::size_t ply = line().length() - index;
        const Seat mover = line().moves()[ply].seat;
        const double before = for_seat_0(mover, m_settled[index].chances.for_seat_0);
        if (Chances& after = m_settled[index - 1].chances; !after.is_proved) {
            const double least = before - most_lost_by(verdict(ply).value());
            after.for_seat_0 = for_seat_0(mover, std::clamp(for_seat_0(mover, after.for_seat_0),
                                                            least, before + blameless_step));
        }
    }
}

// False if the analyst must be asked first.
bool AnalysedGame::settle_ply(std::size_t ply) {
    const Position& position = line().at(ply);
    const bool is_last = ply == line().length();
    m_doubt = Doubt{ply};
    SettledPly found;
    if (!is_last && line().moves()[ply].was_forced) {
        found.outlook = hindsight_at(ply);
    } else if (!position.is_over()) {
        const Findings* findings = findings_at(position);
        if (findings == nullptr) {
            return false;
        }
        Settlement settlement = is_last
                                    ? Settlement{{position, findings->first_look, m_all_points}}
                                    : settle(position, *findings,
                                             {line().moves()[ply].move,
                                              m_symmetries.twins(line(), ply), hindsight_at(ply)},
                                             m_all_points);
        if (!settlement.doubts.empty()) {
            m_doubt = Doubt{ply, std::move(settlement.doubts)};
            return false;
        }
        found.outlook = settlement.moves.outlook();
        found.moves = std::move(settlement.moves);
    }
    found.chances = chances_of(ply, found);
    m_settled.push_back(std::move(found));
    return true;
}

std::optional<MoveValue> AnalysedGame::hindsight_at(std::size_t ply) const {
    const Move move = line().moves()[ply].move;
    const std::optional<MoveValue>& next = m_settled.back().outlook;
    return next ? value_before(line().at(ply), move, *next) : final_value(line().at(ply), move);
}

// Where a proof gives way to an estimate, the chances would leap though nobody has erred.
Chances AnalysedGame::chances_of(std::size_t ply, const SettledPly& found) const {
    const Position& position = line().at(ply);
    if (!found.outlook) {
        const Seat winner = position.outcome().winner;
        return {winner == nobody ? 0.5 : for_seat_0(winner, 1), true};
    }
    if (!found.moves) {
        return m_settled.back().chances;
    }
    const Chances own{for_seat_0(position.to_move(), found.outlook->expected),
                      is_proved(*found.outlook)};
    if (ply == line().length()) {
        return own;
    }
    const Verdict judged = found.moves->judge(line().moves()[ply].move);
    const double after = for_seat_0(position.to_move(), m_settled.back().chances.for_seat_0);
    const double before =
        std::clamp(found.outlook->expected, after - blameless_step, after + most_lost_by(judged));
    return own.is_proved ? own : Chances{for_seat_0(position.to_move(), before), false};
}

} // namespace kansosen
