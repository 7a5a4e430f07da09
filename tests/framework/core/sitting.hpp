// Games and a data folder for the tests of core.
#pragma once

#include "support/at_once.hpp"
#include "support/fixtures.hpp"

#include "core/base/files.hpp"
#include "core/base/unicode.hpp"
#include "core/record/move_list.hpp"

namespace kansosen::test {

// Black must pass, and White can then play f4, a5 or e7.
inline const std::string black_must_pass = "f5f6d3g5h5h4f7c5b5h6";

// White must pass, and Black's only move, g2, wins 64–0.
inline const std::string white_must_pass = "f5d6c7f3d3c6b6c2b1b7a8";

inline Game othello() {
    return plugins().game("othello");
}

inline Game tictactoe() {
    return plugins().game("weighted-tictactoe");
}

inline LineOfPlay othello_line(const std::string& moves = {}) {
    return MoveListFormat(othello()).read(moves);
}

inline Player computer(std::string_view spec) {
    return {.ai = AiSpec::parse(spec), .ai_version = "1.0"};
}

inline Seating white_is(std::string_view ai) {
    return {.players = {Player(), computer(ai)}};
}

inline Match othello_match(const std::string& moves = {}, Seating seating = white_is("random")) {
    return {othello_line(moves), {}, std::move(seating)};
}

inline void play_in(Match& match, std::string_view moves) {
    for (const std::string_view text : split_words(moves)) {
        match.play(find_move(match.position(), text).value());
    }
}

inline std::string content_of(const Path& file) {
    return read_file(file, 1U << 24U);
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to); // Throws if it is not there.
}

// What the user has been told.
struct Messages {
    std::vector<std::string> all;

    Notify notify() {
        return [this](const std::string& message) { all.push_back(message); };
    }

    // Those since the last call, a line each.
    std::string take() { return join(std::exchange(all, {}), "\n"); }
};

// One run of the program.
struct Sitting {
    explicit Sitting(const Path& folder) : workspace(folder, messages.notify()) {}

    OpenStore& store() { return store_of(workspace); }
    std::vector<Result> results() { return store().results().list({}, {}); }
    std::vector<Record> unfinished() { return keeper.wait_for_unfinished(); }
    void keep(Match& match) { keep_in(workspace, match); }

    Match resume_latest() {
        const Record saved = unfinished().at(0);
        keeper.resume(saved);
        return {workspace.plugins().game(saved.game), saved};
    }

    // Saves after every move, as a live match does.
    void play(Match& match, std::string_view moves) {
        for (const std::string_view move : split_words(moves)) {
            play_in(match, move);
            keep(match);
        }
    }

    Messages messages;
    Workspace workspace;
    GameKeeper& keeper = workspace.keeper();
};

} // namespace kansosen::test
