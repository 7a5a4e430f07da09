#include "cli/commands/terminal_game.hpp"

#include "cli/layout/table.hpp"
#include "cli/layout/text_board.hpp"

#include "core/analysis/value_wording.hpp"
#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/history/standing.hpp"
#include "core/record/clock.hpp"
#include "core/record/wording.hpp"

namespace kansosen::cli {
namespace {

// By its text, or by what people call it, such as "top right".
std::optional<Move> move_meant(const Position& position, const std::string& word) {
    if (const std::optional<Move> move = find_move(position, word)) {
        return move;
    }
    for (const Move move : position.legal_moves()) {
        if (ascii_lower(position.move_name(move, language())) == word) {
            return move;
        }
    }
    return std::nullopt;
}

std::string playable_moves(const Position& position) {
    std::vector<std::string> texts;
    for (const Move move : position.legal_moves()) {
        texts.push_back(position.move_text(move));
    }
    std::sort(texts.begin(), texts.end()); // A game lists them in the order that suits a search.
    return join(texts, " ");
}

std::string turn_help(const Position& position) {
    return format_table(
        {{position.move_text(position.legal_moves().front()), localised("Play that move")},
         {"moves", localised("List the moves you can play")},
         {"hint",
          localised("Show the best move and each move's value. The game counts as assisted")},
         {"undo", localised("Take back your last move. The game counts as assisted")},
         {"board", localised("Show the board again")},
         {"rules", localised("Explain the game")},
         {"resign", localised("Give up the game")},
         {"quit", localised("Leave, to go on later with --resume")}},
        "<");
}

} // namespace

std::optional<std::string> ask_for_word(Console& console, const Text& prompt) {
    while (const std::optional<std::string> answer = console.ask(prompt)) {
        // excerpt() mends what is not UTF-8.
        std::string word = ascii_lower(trimmed(plain_text(excerpt(*answer, answer->size()))));
        if (!word.empty()) {
            return word;
        }
    }
    return std::nullopt;
}

bool is_quit_word(std::string_view word) {
    return word == "quit" || word == "exit" || word == "q";
}

TerminalGame::TerminalGame(Context& context, Match match, std::uint64_t seed)
    : m_context(context), m_console(context.console()),
      m_searches(make_default_runner(), m_events.dispatcher(), context.workspace().notify()),
      m_live(
          std::move(match), context.workspace(), m_searches, [](MatchEvent) {}, seed),
      m_you(m_live.match().record().lone_person()) {}

void TerminalGame::run() {
    const Game& game = match().game();
    m_console.print(
        Text("You are {1}, against {2}. Type a move, or help.", game.seat_name(m_you),
             describe_player(m_context.plugins(), game, match().record(), other(m_you))));
    while (!match().is_over()) {
        if (!m_live.awaits_person()) {
            play_pending();
        } else if (!take_turn()) {
            leave();
            return;
        }
    }
    if (!m_is_board_shown) {
        show_board();
    }
    m_console.print(Text(
        "{1}.", describe_ending(game, match().record().ending.value(), match().position(), m_you)));
}

void TerminalGame::play_pending() {
    m_events.run_until([this] { return !m_live.is_thinking(); });
    if (m_live.play_pending()) {
        announce_move();
    } else if (!match().is_over()) {
        const std::string error = m_live.ai_error();
        leave();
        throw Error(error);
    }
}

bool TerminalGame::take_turn() {
    if (!m_is_board_shown) {
        show_board();
    }
    const std::optional<std::string> word = ask_for_word(m_console, translatable("Your move:"));
    if (!word) {
        return false;
    }
    if (const std::optional<Move> move = move_meant(match().position(), *word)) {
        if (m_live.play(*move)) {
            announce_move();
        }
    } else if (is_quit_word(*word)) {
        return false;
    } else {
        obey(*word);
    }
    return true;
}

void TerminalGame::obey(const std::string& word) {
    const Position& position = match().position();
    if (word == "hint") {
        show_hint();
    } else if (word == "undo") {
        take_back();
    } else if (word == "resign") {
        m_live.resign();
    } else if (word == "moves") {
        m_console.print(Text("You can play: {1}", playable_moves(position)));
    } else if (word == "board") {
        show_board();
    } else if (word == "rules") {
        const std::string rules = match().game().rules();
        m_console.print(rules.empty() ? match().game().summary() : rules);
    } else if (word == "help" || word == "?") {
        m_console.print(turn_help(position));
    } else {
        m_console.tell(Text("\"{1}\" is not a legal move. Type help, or one of: {2}", excerpt(word),
                            playable_moves(position)));
    }
}

void TerminalGame::announce_move() {
    m_is_board_shown = false;
    m_console.print(Text("{1}.", describe_move(match().line(), match().line().length(), m_you)));
}

void TerminalGame::show_board() {
    const Game& game = match().game();
    const Position& position = match().position();
    const std::string board = draw_position(position, m_you);
    std::vector<std::string> sides;
    for (const Seat seat : {0, 1}) {
        std::string& side = sides.emplace_back(game.seat_name(seat));
        if (game.seat_piece(seat).shape != KS_PIECE_HEAP) {
            side += std::string(" (") + seat_mark(seat) + ")";
        }
        if (game.has_scores()) {
            side += " " + grouped_digits(position.scores().at(seat));
        }
        if (is_played_on_clock(match().record())) {
            side += " [" + clock_face(time_left(match().record(), match().line(), seat)) + "]";
        }
    }
    m_console.print("\n" + board + "\n\n" + join(sides, "   "));
    m_is_board_shown = true;
}

void TerminalGame::show_hint() {
    const Advisor& advisor = m_live.advisor();
    m_live.ask_for_hint();
    m_events.run_until([&] { return !advisor.is_thinking(); });
    if (!advisor.error().empty()) {
        m_console.tell(advisor.error());
        return;
    }
    const Position& position = match().position();
    m_console.print(
        Text("{1}.", describe_advice(match().game(), position, advisor.values().front(), m_you)));
    if (const std::string reason = reason_for_hint(position, advisor.values()); !reason.empty()) {
        m_console.print(Text("{1}.", reason));
    }
    std::vector<Row> rows;
    for (const MoveValue& value : advisor.values()) {
        rows.push_back({"", position.move_text(value.move), value_label(value),
                        localised(value.proof == KS_PROOF_ESTIMATE ? translatable("estimated")
                                                                   : translatable("proved"))});
    }
    m_console.print(format_table(rows, "<<><", 1));
}

void TerminalGame::take_back() {
    const LineOfPlay before = match().line();
    if (!m_live.take_back()) {
        if (!match().is_over()) {
            m_console.tell("There is no move of yours to take back.");
        }
        return;
    }
    m_is_board_shown = false;
    m_console.print(Text("You took back {1}.", before.moves().at(match().line().length()).text));
}

void TerminalGame::leave() {
    m_live.set_paused(true);
    const Record& record = match().record();
    if (!is_saved_in_play(record)) {
        return;
    }
    if (is_untouched(match())) {
        m_context.workspace().keeper().discard(record.id);
    } else if (!m_context.has_met_trouble()) {
        m_console.print(Text("Saved. To go on, run: kansosen-cli play {1} --resume", record.game));
    }
}

} // namespace kansosen::cli
