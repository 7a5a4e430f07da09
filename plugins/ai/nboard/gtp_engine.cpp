#include "nboard/gtp_engine.hpp"

#include <span>

namespace kansosen::nboard {
namespace {

std::string colour_of(Seat seat) {
    return seat == othello::black ? "black" : "white";
}

} // namespace

void GtpEngine::check(const Question& question) {
    if (question.goal == KS_GOAL_VALUE_MOVES ||
        question.moves.size() != legal_moves(question.game.current).size()) {
        throw InvalidInput("A GTP engine plays, but gives no values. Choose another analyst");
    }
    if (question.game.start.text() != Othello().text()) {
        throw InvalidInput("A GTP engine can play only games that begin at the standard start");
    }
}

void GtpEngine::answer(const Question& question, const SearchHost& host) {
    if (question.moves.front() == Othello::pass) {
        host.choose(Othello::pass);
        return;
    }
    catch_up(question.game, host);
    const Seat seat = question.game.current.to_move();
    const std::string reply =
        ask("genmove " + colour_of(seat), std::max(question.effort.time, m_timeout), host);
    const std::optional<Move> move = find_legal_move(question.game.current, reply);
    if (!move) {
        throw illegal_answer(m_dialogue, reply);
    }
    m_played->push_back({seat, *move}); // "genmove" plays it.
    host.choose(*move);
}

// Passes are left out: engines insert them, and not all accept one that is sent.
void GtpEngine::catch_up(const History& game, const SearchHost& host) {
    std::vector<History::Turn> turns = game.turns;
    std::erase_if(turns, [](const History::Turn& turn) { return turn.move == Othello::pass; });
    if (!m_played) {
        ask("boardsize 8", m_timeout, host);
    }
    if (!m_played || std::ranges::mismatch(*m_played, turns).in1 != m_played->end()) {
        ask("clear_board", m_timeout, host);
        m_played.emplace();
    }
    for (const History::Turn& turn : std::span(turns).subspan(m_played->size())) {
        ask("play " + colour_of(turn.seat) + " " + othello::square_text(turn.move), m_timeout,
            host);
    }
    m_played = std::move(turns);
}

// Gives the reply's first word. Its further lines, like any banner, are skipped by the next call.
std::string GtpEngine::ask(const std::string& command, Duration patience, const SearchHost& host) {
    m_dialogue.send(command);
    const Clock::time_point deadline = Clock::now() + patience;
    while (const std::optional<std::string> line = m_dialogue.next_line(deadline, &host)) {
        if (line->starts_with('?')) {
            throw m_dialogue.fault(Text("refused \"{1}\"", command));
        }
        if (const auto words = split_words(*line); !words.empty() && words[0] == "=") {
            return std::string(words.size() > 1 ? words[1] : "");
        }
    }
    throw m_dialogue.silence(command, patience);
}

} // namespace kansosen::nboard
