#include "cli/nboard/session.hpp"

#include "cli/nboard/notation.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"

#include <fmt/core.h>

#include <set>

namespace kansosen::cli {
namespace {

using SessionClock = std::chrono::steady_clock;

// The first word, in lower case, and the rest.
std::pair<std::string, std::string_view> first_word_of(std::string_view text) {
    text = trimmed(text);
    const std::size_t end = std::min(text.find_first_of(" \t"), text.size());
    return {ascii_lower(text.substr(0, end)), trimmed(text.substr(end))};
}

std::uint32_t count_in(std::string_view text) {
    constexpr std::int64_t more_than_any_game_needs = 128;
    const std::int64_t count = parse_integer(excerpt(text), 1, INT32_MAX);
    return static_cast<std::uint32_t>(std::min(count, more_than_any_game_needs));
}

double seconds_since(SessionClock::time_point start) {
    return std::chrono::duration<double>(SessionClock::now() - start).count();
}

Searcher player_for(const Workspace& workspace, const Game& game, const AiSpec& spec) {
    const Strategy strategy = workspace.plugins().strategy(spec.id);
    check_request(strategy, game, spec.request());
    return Searcher(strategy, workspace.choices().options_for(strategy, spec.options));
}

} // namespace

NBoardSession::NBoardSession(Console& console, const Workspace& workspace, const Game& game,
                             AiSpec spec, std::uint64_t seed)
    : m_console(console), m_workspace(workspace), m_spec(std::move(spec)),
      m_player(player_for(workspace, game, m_spec)), m_line(game, game.set_up({}, 0)),
      m_random(seed), m_inbox([&console] { return console.is_output_closed(); }) {}

void NBoardSession::run() {
    constexpr std::size_t max_status_characters = 300;
    while (const std::optional<std::string> line = m_inbox.next()) {
        try {
            obey(*line);
        } catch (const Error& failure) {
            say("status " + excerpt(message_of(failure), max_status_characters));
        }
    }
}

void NBoardSession::obey(std::string_view line) {
    if (line.size() > Inbox::max_line_bytes) {
        throw InvalidInput("A line of more than {1} bytes was ignored", Inbox::max_line_bytes);
    }
    const auto [command, rest] = first_word_of(line);
    if (command == "nboard") {
        say("set myname Kansosen-" + m_spec.id);
    } else if (command == "set") {
        set(rest);
    } else if (command == "move") {
        play_nboard_move(m_line, rest);
    } else if (command == "go") {
        go();
    } else if (command == "hint") {
        hint(rest.empty() ? 1 : count_in(rest));
    } else if (command == "analyze") {
        analyze();
    } else if (command == "ping") {
        say(rest.empty() ? "pong" : "pong " + excerpt(rest));
    } else if (command == "learn") {
        say("learned"); // There is no book to add to.
    } else if (!command.empty()) {
        throw InvalidInput("The unknown command \"{1}\" was ignored", excerpt(command));
    }
}

void NBoardSession::set(std::string_view setting) {
    const auto [name, value] = first_word_of(setting);
    if (name == "depth") {
        m_depth = count_in(value);
    } else if (name == "game") {
        m_line = read_ggf(m_line.game(), value);
    } else if (name != "contempt") { // That is about draws in a book.
        throw InvalidInput("The unknown setting \"{1}\" was ignored", excerpt(name));
    }
}

void NBoardSession::go() {
    const Position& position = unfinished_position();
    const SessionClock::time_point start = SessionClock::now();
    // A GUI always sets a depth, which must not undo a strength that the user has asked for.
    Request request = m_spec.request();
    if (request.level == 0 && request.depth == 0) {
        request.depth = m_depth;
    }
    const MoveValue best = think(m_player, m_line, request, 1).values.front();
    const std::string eval =
        best.unit != KS_UNIT_NONE ? fmt::format("{:.2f}", nboard_eval(best)) : "";
    say(fmt::format("=== {}/{}/{:.2f}", nboard_move(position, best.move), eval,
                    seconds_since(start)));
}

void NBoardSession::hint(std::size_t count) {
    const bool has_choice = unfinished_position().legal_moves().size() > 1;
    Request request = analysis_request();
    request.goal = count == 1 && has_choice ? KS_GOAL_BEST_MOVE : KS_GOAL_VALUE_MOVES;
    say("status " + localised("Thinking"));
    think(analyst(), m_line, request, count);
    say("status");
}

// From the end backwards, so that what the AI keeps in its tables helps it.
void NBoardSession::analyze() {
    say("status " + localised("Thinking"));
    for (std::size_t ply = m_line.length() + 1; ply-- > 0 && !m_inbox.is_urgent();) {
        const Position& position = m_line.at(ply);
        double for_black = 0;
        if (position.is_over()) {
            for_black = static_cast<double>(position.scores()[0] - position.scores()[1]);
        } else {
            const Report report = think(analyst(), m_line.up_to(ply), analysis_request(), 0);
            const double eval = nboard_eval(report.values.front());
            for_black = position.to_move() == 0 ? eval : 0 - eval;
        }
        say(fmt::format("analysis {} {:.2f}", ply, for_black));
    }
    say("status");
}

Searcher& NBoardSession::analyst() {
    if (m_player.strategy().values_moves()) {
        return m_player;
    }
    if (!m_stand_in) {
        const std::vector<Strategy> analysts = m_workspace.choices().analysts_for(m_line.game());
        if (analysts.empty()) {
            throw Error(Text("No installed AI can analyse {1}", m_line.game().name()));
        }
        m_stand_in.emplace(analysts.front(), m_workspace.choices().options_for(analysts.front()));
    }
    return *m_stand_in;
}

// Hints are honest whatever level the AI plays at.
Request NBoardSession::analysis_request() const {
    Request request = m_spec.request();
    request.level = 0;
    request.depth = request.depth != 0 ? request.depth : m_depth;
    return request;
}

const Position& NBoardSession::unfinished_position() const {
    if (m_line.current().is_over()) {
        throw InvalidInput("The game is over");
    }
    return m_line.current();
}

// The report has a move even if the search was interrupted.
Report NBoardSession::think(Searcher& searcher, const LineOfPlay& line, Request request,
                            std::size_t hints_to_show) {
    constexpr std::chrono::milliseconds time_for_first_report(20);
    const SessionClock::time_point start = SessionClock::now();
    request.start = line.start().text();
    request.history = line.move_texts();
    request.seed = m_random.next();

    std::set<std::string> shown;
    const auto show = [&](const Report& report) {
        std::set<std::string> hints;
        for (std::size_t rank = 0; rank < std::min(hints_to_show, report.values.size()); ++rank) {
            if (const auto hint = nboard_hint(line.current(), report.values[rank])) {
                if (!shown.contains(*hint)) {
                    say(*hint);
                }
                hints.insert(*hint);
            }
        }
        shown = std::move(hints);
    };
    const auto should_stop = [&] {
        return m_inbox.is_urgent() && SessionClock::now() > start + time_for_first_report;
    };
    Report report = searcher.search(line.game(), line.current(), request, {should_stop, show});
    if (report.values.empty()) {
        request.depth = 1;
        request.nodes = 1000;
        report = searcher.search(line.game(), line.current(), request, {.on_report = show});
    }
    if (hints_to_show != 0) {
        say(fmt::format("nodestats {} {:.2f}", report.nodes, seconds_since(start)));
    }
    return report;
}

} // namespace kansosen::cli
