// A person's game against an AI, as a conversation on the console.
#pragma once

#include "cli/context.hpp"

#include "core/play/live_match.hpp"

namespace kansosen::cli {

// The next answer that is not empty, made plain and lower case. None at the end of the input.
std::optional<std::string> ask_for_word(Console& console, const Text& prompt);

bool is_quit_word(std::string_view word);

class TerminalGame {
public:
    TerminalGame(Context& context, Match match, std::uint64_t seed);

    // Until the game ends or the person leaves. Throws Error if the AI fails.
    void run();

private:
    [[nodiscard]] const Match& match() const { return m_live.match(); }

    void play_pending();
    bool take_turn(); // False if the person leaves.
    void obey(const std::string& word);
    void announce_move();
    void show_board();
    void show_hint();
    void take_back();
    void leave();

    Context& m_context;
    Console& m_console;
    EventQueue m_events;
    SearchService m_searches;
    LiveMatch m_live;
    Seat m_you;
    bool m_is_board_shown = false;
};

} // namespace kansosen::cli
