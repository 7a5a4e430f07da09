#include "appraisal.hpp"

#include "chances.hpp"
#include "endgame.hpp"

namespace kansosen::kalah {
namespace {

constexpr std::uint64_t first_turn = 4096;
constexpr int most_plies = 60;
constexpr std::size_t estimated_line_length = 12;

// With more seeds in play only lopsided games are proved in time, and they take few nodes.
constexpr int provable_seeds = 34;

// A move this far behind the best is searched one ply less.
constexpr int lag_per_ply = 4 * per_seed;

// Clearing a large table would take longer than a small search.
std::uint64_t table_size_for(const Request& request, const ai::Budget& budget) {
    constexpr std::uint64_t fewest = 1U << 11U;
    constexpr std::uint64_t most = 1U << 21U;
    constexpr std::uint64_t notes_per_ms = 1000;
    std::uint64_t notes = budget.nodes != 0 ? budget.nodes / 8 : most;
    if (budget.time_ms != 0) {
        notes = std::min(notes, budget.time_ms * notes_per_ms);
    }
    if (request.depth != 0 && !request.exact) {
        notes = std::min(notes, std::uint64_t{64} << std::min(request.depth, 32U));
    }
    return std::clamp(notes, fewest, most);
}

} // namespace

Appraisal::Appraisal(const Board& board, const Request& request, const ai::Budget& budget,
                     const Network& network, const SearchHost& host)
    : m_board(board),
      m_lead(board.seeds(board.turn, store) - board.seeds(other(board.turn), store)),
      m_request(request), m_host(host), m_work(budget, host),
      m_estimator(network, table_size_for(request, budget), m_work),
      m_prover(network, table_size_for(request, budget), m_work) {}

void Appraisal::run() {
    for (const Move move : m_request.moves) {
        add_move(move % holes_per_side);
    }
    const bool proves = m_request.depth == 0 || m_request.exact;
    const bool is_provable = Pits::of(m_board).seeds() <= provable_seeds || m_request.exact;
    const auto is_open = [&](const RootMove& move) {
        return proves ? !move.is_solved() : can_deepen(move);
    };
    for (std::uint64_t nodes = first_turn;
         !m_work.is_spent() && std::ranges::any_of(m_moves, is_open); nodes += nodes / 2) {
        if (m_work.nodes() != 0) {
            report();
        }
        take_turn(&Appraisal::estimate, nodes);
        if (proves) {
            take_turn(&Appraisal::prove, is_provable ? 2 * nodes : nodes / 8);
        }
    }
    report();
}

void Appraisal::add_move(int pit) {
    const Step step = step_from(Pits::of(m_board), pit);
    const int seeds = step.next.seeds();
    RootMove move{
        .step = step, .lowest = m_lead + step.gain - seeds, .highest = m_lead + step.gain + seeds};
    if (seeds <= endgame_seeds) {
        move.lowest = move.highest = m_lead + step.margin_from(endgame_margin(step.next, m_work));
    }
    move.set_estimate(m_lead * per_seed + m_estimator.guess(step));
    m_moves.push_back(move);
}

void Appraisal::take_turn(void (Appraisal::*activity)(), std::uint64_t nodes) {
    m_work.allow(nodes);
    try {
        (this->*activity)();
    } catch (const OutOfWork&) {
        return; // Its table keeps what it found for its next turn.
    }
}

bool Appraisal::can_deepen(const RootMove& move) const {
    const bool has_depth = m_request.depth != 0 && !m_request.exact;
    return !move.is_solved() && move.plies < most_plies &&
           (!has_depth || std::cmp_less(move.plies, m_request.depth));
}

void Appraisal::estimate() {
    while (true) {
        RootMove& move = *std::ranges::min_element(m_moves, {}, [&](const RootMove& each) {
            return std::pair(!can_deepen(each), each.plies * lag_per_ply - each.estimate);
        });
        if (!can_deepen(move)) {
            return;
        }
        const int lead = m_lead * per_seed;
        move.set_estimate(lead +
                          m_estimator.margin_of(move.step, move.plies + 1, move.estimate - lead));
        ++move.plies;
    }
}

// Verdicts come before margins: the clearest verdict first, and the best move's margin first.
void Appraisal::prove() {
    while (true) {
        RootMove& move = *std::ranges::max_element(m_moves, {}, [](const RootMove& each) {
            return std::tuple(!each.is_solved(), !each.has_verdict(),
                              each.has_verdict() ? each.estimate : std::abs(each.estimate));
        });
        if (move.is_solved()) {
            return;
        }
        narrow(move);
    }
}

// The seeds are even in number, and so is every final margin.
void Appraisal::narrow(RootMove& move) {
    const int own_seeds = (move.estimate + seed_count * per_seed) / (2 * per_seed);
    const int above_estimate = 2 * (own_seeds + 1) - seed_count;
    const int wanted = move.has_verdict() ? above_estimate : std::clamp(above_estimate, 0, 2);
    const int margin = std::clamp(wanted, move.lowest + 2, move.highest);
    if (m_prover.reaches(move.step, margin - m_lead)) {
        move.lowest = margin;
    } else {
        move.highest = margin - 2;
    }
    move.set_estimate(move.estimate);
}

// A solved move's line is perfect play, as far as the tables still know it. Any other is a guess,
// and stops short of an end that might contradict the verdict.
std::vector<Move> Appraisal::line_of(const RootMove& move) {
    Seat seat = m_board.turn;
    std::vector<Move> line{hole_number(seat, move.step.pit)};
    int margin = move.lowest - m_lead;
    for (Step step = move.step; step.next.seeds() > 0;) {
        seat = step.moves_again ? seat : other(seat);
        margin = step.moves_again ? margin - step.gain : step.gain - margin;
        const std::optional<Step> next = move.is_solved()
                                             ? m_prover.known_step_reaching(step.next, margin)
                                             : m_estimator.favourite(step.next);
        if (!next || (!move.is_solved() &&
                      (next->next.seeds() == 0 || line.size() == estimated_line_length))) {
            break;
        }
        step = *next;
        line.push_back(hole_number(seat, step.pit));
    }
    return line;
}

MoveValue Appraisal::describe(const RootMove& move) {
    MoveValue value{.move = hole_number(m_board.turn, move.step.pit),
                    .unit = KS_UNIT_POINTS,
                    .depth = static_cast<std::uint32_t>(move.plies),
                    .value = static_cast<double>(move.estimate) / per_seed,
                    .line = line_of(move)};
    value.expected = expected_result(value.value);
    if (move.has_verdict()) {
        value.proof = move.is_solved() ? KS_PROOF_MARGIN : KS_PROOF_OUTCOME;
        value.verdict = KS_DRAW;
        if (move.estimate != 0) {
            value.verdict = move.estimate > 0 ? KS_WIN : KS_LOSS;
            value.expected = move.estimate > 0 ? 1 : 0;
        }
    }
    if (move.is_solved()) {
        const int for_south = m_board.turn == south ? move.lowest : -move.lowest;
        value.final_scores = {(seed_count + for_south) / 2, (seed_count - for_south) / 2};
        value.depth = std::max(value.depth, static_cast<std::uint32_t>(value.line.size()));
    }
    return value;
}

void Appraisal::report() {
    Report report{.nodes = m_work.nodes()};
    for (const RootMove& move : m_moves) {
        report.values.push_back(describe(move));
    }
    std::ranges::stable_sort(report.values, std::greater(), [](const MoveValue& value) {
        return std::pair(value.expected, value.value);
    });
    if (m_request.goal == KS_GOAL_BEST_MOVE) {
        report.values.resize(1);
    }
    m_host.report(report);
}

} // namespace kansosen::kalah
