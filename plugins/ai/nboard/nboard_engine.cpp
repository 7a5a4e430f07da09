#include "nboard/nboard_engine.hpp"

#include "nboard/hints.hpp"

namespace kansosen::nboard {
namespace {

// For what should take no time: reacting to a ping, or a search of one ply.
constexpr Duration grace(3000);

std::string written(Move move) {
    std::string text = move == Othello::pass ? "pA" : othello::square_text(move);
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

// The clock is one that never runs out, so that the depth alone limits the engine.
std::string ggf_of(const History& game) {
    std::string board = game.start.text();
    std::ranges::replace(board, 'X', '*');
    std::string text = "(;GM[Othello]PC[Kansosen]PB[Black]PW[White]RE[?]TI[99:00:00]TY[8]BO[8 ";
    text.append(board).append("]");
    for (const auto& [seat, move] : game.turns) {
        text.append(seat == othello::black ? "B[" : "W[").append(written(move)).append("]");
    }
    return text + ";)";
}

std::vector<MoveValue> only(const std::vector<Move>& moves, std::vector<MoveValue> values) {
    std::erase_if(
        values, [&](const MoveValue& value) { return std::ranges::count(moves, value.move) == 0; });
    sort_best_first(values);
    return values;
}

} // namespace

NBoardEngine::NBoardEngine(const Launch& launch, Duration timeout)
    : m_dialogue(launch), m_timeout(timeout) {
    m_dialogue.send("nboard 2");
}

void NBoardEngine::answer(const Question& question, const SearchHost& host) {
    m_nodes = 0;
    // "go" cannot be kept to some of the moves, and values no pass.
    const bool is_free_choice = question.goal == KS_GOAL_BEST_MOVE &&
                                question.moves.front() != Othello::pass &&
                                question.moves.size() == legal_moves(question.game.current).size();
    std::vector<MoveValue> values = is_free_choice
                                        ? std::vector{choose(question.game, question.effort, host)}
                                        : value_moves(question, host);
    host.report({.values = std::move(values), .nodes = m_nodes});
}

MoveValue NBoardEngine::choose(const History& game, const Effort& effort, const SearchHost& host) {
    ask("go", game, effort.depth, host);
    const Clock::time_point deadline = Clock::now() + effort.time;
    while (const std::optional<std::string> line = m_dialogue.next_line(deadline, &host)) {
        if (hear(*line) && m_thoughts.best) {
            host.report({.values = {*m_thoughts.best}, .nodes = m_nodes});
        }
        if (m_thoughts.choice) {
            m_may_be_thinking = false;
            return *m_thoughts.choice;
        }
        if (line->starts_with("===")) {
            throw illegal_answer(m_dialogue, *line);
        }
    }
    if (!effort.may_cut_short) {
        throw m_dialogue.silence("go", effort.time);
    }
    cut_short(host);
    const std::optional<MoveValue> found = m_thoughts.choice ? m_thoughts.choice : m_thoughts.best;
    return found ? *found : choose(game, last_resort(), host);
}

std::vector<MoveValue> NBoardEngine::value_moves(const Question& question, const SearchHost& host) {
    const History& game = question.game;
    const Clock::time_point start = Clock::now();
    std::vector<MoveValue> values;
    if (question.moves.size() > 1) {
        hint(game, legal_moves(game.current).size(), question.effort, host, [&] {
            if (auto so_far = only(question.moves, m_thoughts.values); !so_far.empty()) {
                host.report({.values = std::move(so_far), .nodes = m_nodes});
            }
        });
        values = only(question.moves, m_thoughts.values);
    }
    // An engine may value fewer moves than it is asked to.
    for (const Move move : question.moves) {
        if (std::ranges::count(values, move, &MoveValue::move) == 0) {
            Effort effort = question.effort;
            if (effort.may_cut_short) {
                effort.time -= std::chrono::floor<Duration>(Clock::now() - start);
            }
            const bool is_late = effort.time <= Duration::zero();
            values.push_back(value_by_reply(game, move, is_late ? last_resort() : effort, host));
        }
    }
    sort_best_first(values);
    return values;
}

MoveValue NBoardEngine::value_by_reply(History game, Move move, const Effort& effort,
                                       const SearchHost& host) {
    const Seat mover = game.current.to_move();
    game.play(move);
    if (game.current.to_move() == nobody) {
        return final_value(game.current, mover, move);
    }
    if (legal_moves(game.current).front() == Othello::pass) {
        return value_before(move, value_by_reply(game, Othello::pass, effort, host));
    }
    if (!hint(game, 1, effort, host, [] {}) && effort.may_cut_short) {
        hint(game, 1, last_resort(), host, [] {});
    }
    if (!m_thoughts.best) {
        throw m_dialogue.fault("answered \"hint\" without a value for any legal move");
    }
    return value_before(move, *m_thoughts.best);
}

// No line marks the end of a hint, and a ping would cut it short. So it is over when the engine
// clears its status, has proved every value, or has shown no status and fallen silent at the depth.
// False if it gave no value.
bool NBoardEngine::hint(const History& game, std::size_t count, const Effort& effort,
                        const SearchHost& host, const Listener& on_value) {
    constexpr Duration lull(200);
    const auto all_are = [&](auto is_done) {
        return m_thoughts.values.size() >= count && std::ranges::all_of(m_thoughts.values, is_done);
    };
    const auto is_solved = [](const MoveValue& value) { return value.proof == KS_PROOF_MARGIN; };
    const auto empties = static_cast<std::uint32_t>(std::ranges::count(game.current.text(), '-'));
    const std::uint32_t depth = std::min(effort.depth, empties);
    const bool may_choose = count < legal_moves(game.current).size();

    ask("hint " + std::to_string(count), game, effort.depth, host);
    const Clock::time_point deadline = Clock::now() + effort.time;
    Clock::time_point end = deadline;
    while (const std::optional<std::string> line = m_dialogue.next_line(end, &host)) {
        if (hear(*line)) {
            on_value();
        }
        if (m_thoughts.has_finished || (!may_choose && !m_thoughts.is_busy && all_are(is_solved))) {
            return m_thoughts.best.has_value();
        }
        const bool is_deep = m_thoughts.best && m_thoughts.best->depth >= depth;
        end = is_deep && !m_thoughts.is_busy ? std::min(deadline, Clock::now() + lull) : deadline;
    }
    if (!m_thoughts.best && !effort.may_cut_short) {
        throw m_dialogue.silence("hint", effort.time);
    }
    cut_short(host);
    return m_thoughts.best.has_value();
}

void NBoardEngine::ask(const std::string& command, const History& game, std::uint32_t depth,
                       const SearchHost& host) {
    // NTest reloads its book at every "set depth".
    if (std::exchange(m_depth, depth) != depth) {
        m_dialogue.send("set depth " + std::to_string(depth));
        m_has_gone = false;
    }
    set_game(game);
    synchronise(host);
    // NTest without a book crashes on "hint" unless a "go", however brief, has made its tables.
    if (!m_has_gone && m_is_ntest && command != "go") {
        m_dialogue.send("go");
        synchronise(host);
    }
    m_has_gone = true;
    m_thoughts = {.position = game.current};
    m_may_be_thinking = true;
    m_dialogue.send(command);
}

// A game that has only gone on is sent as moves, because Edax clears its tables at "set game".
void NBoardEngine::set_game(const History& game) {
    if (m_game && m_game->start.text() == game.start.text() &&
        std::ranges::mismatch(m_game->turns, game.turns).in1 == m_game->turns.end()) {
        for (std::size_t ply = m_game->turns.size(); ply < game.turns.size(); ++ply) {
            m_dialogue.send("move " + written(game.turns[ply].move));
        }
    } else {
        m_dialogue.send("set game " + ggf_of(game));
    }
    m_game = game;
}

// Whatever comes before the pong is about an earlier position.
void NBoardEngine::synchronise(const SearchHost& host) {
    ping();
    if (!await_pong(Clock::now() + m_timeout, &host)) {
        throw m_dialogue.silence("ping", m_timeout);
    }
}

// True if the line valued a move.
bool NBoardEngine::hear(const std::string& line) {
    const std::vector<std::string_view> words = split_words(line);
    std::vector<MoveValue>& values = m_thoughts.values;
    if (const std::optional<MoveValue> value = read_hint(m_thoughts.position, words)) {
        std::erase_if(values, [&](const MoveValue& old) { return old.move == value->move; });
        values.push_back(*value);
        m_thoughts.best = std::ranges::max(values, {}, [](const MoveValue& one) {
            return std::tuple(one.depth, one.proof != KS_PROOF_ESTIMATE, one.value);
        });
        return true;
    }
    if (line.starts_with("===")) {
        // Edax has spaces where the protocol has slashes.
        std::string fields = line.substr(3);
        const bool has_eval = fields.find("//") == std::string::npos;
        std::ranges::replace(fields, '/', ' ');
        std::vector<std::string_view> parts = split_words(fields);
        parts.resize(2);
        if (const std::optional<Move> move = find_legal_move(m_thoughts.position, parts[0])) {
            const auto known = std::ranges::find(values, *move, &MoveValue::move);
            m_thoughts.choice = known != values.end() ? *known
                                                      : read_estimate(m_thoughts.position, *move,
                                                                      has_eval ? parts[1] : "");
        }
    } else if (words.size() >= 2 && words[0] == "nodestats") {
        std::from_chars(words[1].data(), words[1].data() + words[1].size(), m_nodes);
    } else if (!words.empty() && words[0] == "status") {
        // "Edax is waiting" is its way to clear the status.
        const bool is_idle = words.size() == 1 || words.back() == "waiting";
        m_thoughts.has_finished = is_idle && (m_thoughts.is_busy || !values.empty());
        m_thoughts.is_busy = !is_idle;
    }
    return false;
}

// An engine that is interrupted may still give its best so far.
void NBoardEngine::cut_short(const SearchHost& host) {
    const Duration patience = std::min(grace, m_timeout);
    ping();
    if (!await_pong(Clock::now() + patience, &host, true) && !m_thoughts.choice) {
        throw m_dialogue.fault("ran out of time, and did not stop when asked");
    }
}

bool NBoardEngine::set_aside() {
    constexpr Duration moment(15);
    if (m_may_be_thinking) {
        ping();
        if (!await_pong(Clock::now() + moment, nullptr)) {
            m_dialogue.process().pause();
        }
    }
    return true;
}

bool NBoardEngine::take_up(const SearchHost& host) {
    constexpr Duration patience(1000);
    if (m_dialogue.process().ending()) {
        return false;
    }
    if (!m_may_be_thinking) {
        return true;
    }
    m_dialogue.process().resume();
    ping();
    return await_pong(Clock::now() + patience, &host);
}

void NBoardEngine::ping() {
    m_dialogue.send("ping " + std::to_string(++m_pings));
}

bool NBoardEngine::await_pong(Clock::time_point deadline, const SearchHost* host,
                              bool is_listening) {
    const std::string number = std::to_string(m_pings);
    while (const std::optional<std::string> line = m_dialogue.next_line(deadline, host)) {
        if (split_words(*line) == std::vector<std::string_view>{"pong", number}) {
            m_may_be_thinking = false;
            return true;
        }
        if (is_listening) {
            hear(*line);
        }
        m_is_ntest = m_is_ntest || line->starts_with("set myname Ntest");
        if (m_pings == 1 && line->starts_with("? ")) {
            throw m_dialogue.fault("seems to speak GTP. Set the option \"protocol\" to gtp");
        }
    }
    return false;
}

Effort NBoardEngine::last_resort() const {
    return {.depth = 1, .time = std::min(grace, m_timeout)};
}

} // namespace kansosen::nboard
