#include "core/learn/puzzle_finder.hpp"

#include "core/analysis/short_wins.hpp"
#include "core/base/language.hpp"

namespace kansosen {
namespace {

// Work is counted in positions put to the prover, and a game counts as two.
constexpr int work_of_a_game = 2;
constexpr int work_of_a_game_without_choices = 20;
constexpr int most_work = 200;
constexpr int most_work_when_insisting = 600;

constexpr std::size_t longest_game = 600;
constexpr std::size_t longest_solution = 19; // In plies. More is a chore to play out.
constexpr int positions_in_a_walk = 14;
constexpr int most_unproved_in_a_row = 4;
constexpr std::size_t most_answers = 3;

// A level solves a puzzle if it begins with a winning move in each of these tries.
constexpr int tries_of_a_level = 3;

bool are_few_answers(std::size_t answers, std::size_t moves) {
    return answers > 0 && answers <= most_answers && 2 * answers < moves;
}

bool is_won_by(const Position& position, Seat seat) {
    return position.is_over() && position.outcome().winner == seat;
}

// The line of an exact value is best play. That of a mere verdict need not even win.
bool has_whole_line(Position position, const MoveValue& value, Seat solver) {
    if (value.proof != KS_PROOF_MARGIN || (value.outright && value.distance == 0)) {
        return false;
    }
    for (const Move move : value.line) {
        position.play(move);
    }
    return is_won_by(position, solver);
}

// The moves that seem to threaten a win at once, since one follows the first or the last reply.
std::vector<Move> threatening_moves(const Position& position) {
    constexpr std::size_t most_moves = 250; // The work grows with their square.
    std::vector<Move> moves = position.legal_moves();
    if (moves.size() > most_moves) {
        return {};
    }
    std::erase_if(moves, [&](Move move) {
        const Position next = position.after(move);
        if (next.to_move() != other(position.to_move())) {
            return true;
        }
        const std::vector<Move> replies = next.legal_moves();
        const auto allows_win = [&](Move reply) {
            const Position back = next.after(reply);
            return back.to_move() == position.to_move() && !winning_moves(back).empty();
        };
        return replies.size() <= 2 || (!allows_win(replies.front()) && !allows_win(replies.back()));
    });
    return moves;
}

} // namespace

PuzzleWish daily_wish(const Game& game, std::string_view date) {
    PuzzleWish wish{.difficulty = 3};
    for (const char letter : game.id() + " " + std::string(date)) {
        wish.seed = mix(wish.seed + static_cast<unsigned char>(letter));
    }
    return wish;
}

void PuzzleFinder::find(PuzzleWish wish, Listener listener) {
    m_ticket.reset();
    m_wish = std::move(wish);
    m_listener = std::move(listener);
    m_random = Random(m_wish.seed);
    m_work = 0;
    m_best.reset();
    begin_game();
}

Analysis::Listener PuzzleFinder::then(Step step) {
    return [this, step](const Valuation& found) {
        m_ticket.reset();
        std::string error = found.error;
        try {
            if (error.empty()) {
                (this->*step)(found.values);
            }
        } catch (const Error& failure) {
            error = message_of(failure);
        }
        if (!m_ticket) {
            finish(error);
        }
    };
}

void PuzzleFinder::begin_game() {
    const Game& game = m_judges.game();
    m_work += work_of_a_game;
    const Walk& walk = m_walk.emplace(
        Walk{LineOfPlay(game, game.set_up(m_wish.options, m_random.next())), positions_in_a_walk});
    m_ticket = m_judges.prepare(walk.line, then(&PuzzleFinder::play_on));
}

void PuzzleFinder::play_on(const MoveValues& /*prepared*/) {
    LineOfPlay& line = m_walk.value().line;
    if (!line.current().is_over() && line.length() < longest_game) {
        const auto level = static_cast<std::uint32_t>(m_random.between(4, 6));
        m_ticket = m_judges.choose(line, level, m_random.next(), then(&PuzzleFinder::take_move));
        return;
    }
    // Harder puzzles lie further from the end.
    const std::size_t skipped = m_random.below(static_cast<std::size_t>(m_wish.difficulty) + 1);
    line.truncate(line.length() - std::min(skipped, line.length()));
    step_back();
}

void PuzzleFinder::take_move(const MoveValues& chosen) {
    m_walk.value().line.play(chosen.at(0).move);
    play_on({});
}

// Asks nothing once the search is done.
void PuzzleFinder::step_back() {
    if (is_done()) {
        return;
    }
    Walk& walk = m_walk.value();
    if (std::exchange(walk.is_aside, false)) {
        walk.line.truncate(walk.line.length() - 1);
    }
    while (walk.line.length() > 0 && walk.positions_left > 0 &&
           walk.unproved < most_unproved_in_a_row) {
        walk.line.truncate(walk.line.length() - 1);
        const Position& position = walk.line.current();
        if (position.legal_moves().size() > 2 && !m_wish.seen.contains(position.text())) {
            --walk.positions_left;
            ++m_work;
            m_ticket = m_judges.prove(walk.line, PuzzleJudges::Care::finding,
                                      then(&PuzzleFinder::consider));
            return;
        }
    }
    m_work += walk.positions_left == positions_in_a_walk ? work_of_a_game_without_choices : 0;
    begin_game();
}

void PuzzleFinder::consider(const MoveValues& values) {
    Walk& walk = m_walk.value();
    const bool is_solved = std::ranges::all_of(values, &is_proved);
    if (!walk.is_aside) {
        walk.unproved = is_solved ? 0 : walk.unproved + 1;
    }
    const auto wins = static_cast<std::size_t>(std::ranges::count_if(values, &is_proved_win));
    if (wins == 0 && !walk.is_aside && try_last_threat(values)) {
        return;
    }
    if (!is_solved) {
        consider_limit(values);
    }
    if (!is_solved || !are_few_answers(wins, values.size())) {
        step_back();
        return;
    }
    m_candidate.emplace(Candidate{{walk.line, values}, walk.line});
    try_level();
}

// Where pieces go back and forth, or there are many moves, a move can seldom be proved not to win
// at all. It can be proved not to win soon.
void PuzzleFinder::consider_limit(const MoveValues& values) {
    std::optional<WinPuzzle> puzzle = puzzle_with_limit(m_walk.value().line, values);
    if (puzzle && are_few_answers(puzzle->moves_in_time.size(), values.size()) &&
        is_wanted(*puzzle)) {
        m_best = std::move(puzzle);
    }
}

// Where a game has many moves, they can all be proved only under a threat. So the side that is
// losing makes one, as a person would.
bool PuzzleFinder::try_last_threat(const MoveValues& values) {
    Walk& walk = m_walk.value();
    const auto lost = std::ranges::count(values, KS_LOSS, &MoveValue::verdict);
    if (2 * lost < std::ssize(values)) {
        return false;
    }
    const std::vector<Move> threats = threatening_moves(walk.line.current());
    if (threats.empty()) {
        return false;
    }
    const Move threat = m_random.pick(threats);
    if (m_wish.seen.contains(walk.line.current().after(threat).text())) {
        return false;
    }
    walk.line.play(threat);
    walk.is_aside = true;
    ++m_work;
    m_ticket =
        m_judges.prove(walk.line, PuzzleJudges::Care::finding, then(&PuzzleFinder::consider));
    return true;
}

// Levels 2, 4, 6 and 8 stand for the first four difficulties.
void PuzzleFinder::try_level() {
    const WinPuzzle& puzzle = m_candidate.value().puzzle;
    m_ticket = m_judges.choose(puzzle.lead_up, 2 * static_cast<std::uint32_t>(puzzle.difficulty),
                               m_random.next(), then(&PuzzleFinder::take_try));
}

void PuzzleFinder::take_try(const MoveValues& chosen) {
    Candidate& candidate = m_candidate.value();
    WinPuzzle& puzzle = candidate.puzzle;
    if (is_proved_win(value_of(puzzle.values, chosen.at(0).move))) {
        ++candidate.tries_passed;
    } else {
        candidate.tries_passed = 0;
        ++puzzle.difficulty;
    }
    if (candidate.tries_passed < tries_of_a_level && puzzle.difficulty < hardest_puzzle) {
        try_level();
    } else if (is_wanted(puzzle)) {
        extend_solution(puzzle.values);
    } else {
        step_back();
    }
}

// `values` are those at the end of what is played so far.
void PuzzleFinder::extend_solution(const MoveValues& values) {
    Candidate& candidate = m_candidate.value();
    WinPuzzle& puzzle = candidate.puzzle;
    LineOfPlay& played = candidate.played;
    const Seat solver = puzzle.position().to_move();
    const MoveValue& best = values.at(0);
    if (played.current().to_move() == solver && !is_proved_win(best)) {
        step_back();
        return;
    }
    for (const Move move :
         has_whole_line(played.current(), best, solver) ? best.line : std::vector{best.move}) {
        played.play(move);
        puzzle.line.push_back(move);
    }
    if (puzzle.line.size() <= longest_solution) {
        if (!played.current().is_over()) {
            m_ticket = m_judges.prove(played, PuzzleJudges::Care::finding,
                                      then(&PuzzleFinder::extend_solution));
            return;
        }
        if (is_won_by(played.current(), solver)) {
            m_best = std::move(puzzle);
        }
    }
    step_back();
}

bool PuzzleFinder::is_wanted(const WinPuzzle& puzzle) const {
    return m_wish.insists ? puzzle.difficulty == m_wish.difficulty
                          : !m_best || distance(puzzle) < distance(*m_best);
}

// A win at once leaves nothing to play out, so it is a last resort for anyone but a beginner. A
// limit may refuse a slower win, so a puzzle without one is better.
int PuzzleFinder::distance(const WinPuzzle& puzzle) const {
    const bool is_dull =
        m_wish.difficulty > 1 && puzzle.position().after(puzzle.values.at(0).move).is_over();
    return std::abs(puzzle.difficulty - m_wish.difficulty) + (is_dull ? 2 : 0) +
           (puzzle.move_limit != 0 ? 1 : 0);
}

bool PuzzleFinder::is_done() const {
    if (m_best) {
        // A puzzle that is far too hard discourages, so it is worth a longer wait to avoid one.
        const int patience = m_wish.patience * (m_best->difficulty > m_wish.difficulty + 1 ? 3 : 1);
        return m_wish.insists || distance(*m_best) == 0 || m_work >= patience;
    }
    return m_work >= (m_wish.insists ? most_work_when_insisting : most_work);
}

void PuzzleFinder::finish(const std::string& error) {
    std::optional<WinPuzzle> found = std::exchange(m_best, std::nullopt);
    std::exchange(m_listener, nullptr)(error.empty() ? std::move(found) : std::nullopt, error);
}

} // namespace kansosen
