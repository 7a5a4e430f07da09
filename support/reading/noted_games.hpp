// Gives every note a game to travel with: the one before it, or else the first.
#pragma once

#include "reading/cursor.hpp"

#include <kansosen/sdk/formats.hpp>

namespace kansosen {

inline void add_note(std::vector<FileNote>& notes, std::size_t line_number, Text text) {
    if (notes.size() + 1 < KS_MAX_NOTES) {
        notes.push_back({line_number, std::move(text)});
    } else if (notes.size() < KS_MAX_NOTES) {
        notes.push_back({line_number, Text("More was not read, from here to the next game")});
    }
}

inline Text left_out(std::string_view text) {
    constexpr std::size_t longest = 60;
    return {translatable("\"{1}\" was not read as part of a game"), quoted(text, longest)};
}

// For a line that is legal both alone and after the one before.
inline Text lines_read_apart() {
    return {translatable("Each line was read as a game of its own. If they are one game, put the "
                         "moves on one line")};
}

// `Found` is a game with `notes`. Each is held back until the next comes, or finish() is called.
template <class Found> class NotedGames {
public:
    explicit NotedGames(std::function<void(Found)> pass_on) : m_pass_on(std::move(pass_on)) {}

    void add(Found game) {
        finish();
        if (!m_early.empty()) {
            for (FileNote& own : std::exchange(game.notes, std::exchange(m_early, {}))) {
                add_note(game.notes, own.line_number, std::move(own.text));
            }
        }
        m_held = std::move(game);
    }

    void note(std::size_t line_number, Text text) {
        add_note(m_held ? m_held->notes : m_early, line_number, std::move(text));
    }

    void finish() {
        if (std::optional<Found> game = std::exchange(m_held, std::nullopt)) {
            m_pass_on(std::move(*game));
        }
    }

private:
    std::function<void(Found)> m_pass_on;
    std::optional<Found> m_held;
    std::vector<FileNote> m_early;
};

// Runs one step of reading a game, unless an earlier one failed, and keeps its error.
template <class Step> void attempt(FileGame& game, Step step) {
    try {
        if (!game.error) {
            step();
        }
    } catch (const Error& failure) {
        game.error = failure.cause();
    }
}

} // namespace kansosen
