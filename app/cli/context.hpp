// What a command works with.
#pragma once

#include "cli/console.hpp"

#include "core/record/game_file.hpp"
#include "core/record/json_document.hpp"
#include "core/workspace/workspace.hpp"

namespace kansosen::cli {

class Context {
public:
    // Starts the log and loads the plugins.
    Context(Console& console, bool wants_json);

    Console& console() { return m_console; }
    Workspace& workspace() { return m_workspace; }
    [[nodiscard]] const Registry& plugins() const { return m_workspace.plugins(); }

    [[nodiscard]] bool wants_json() const { return m_wants_json; }
    void print_json(const Json& object) { m_console.print(json_text(object)); }

    // For one bad entry among a file's many, which are counted from 1.
    void reject_entry(const std::string& file, std::size_t index, std::size_t line_number,
                      const std::string& error);

    void reject_game(const std::string& file, const GameInFile& found);

    // Whether the workspace has told of a problem, such as a damaged file.
    [[nodiscard]] bool has_met_trouble() const { return m_has_met_trouble; }

private:
    Console& m_console;
    bool m_wants_json;
    bool m_has_met_trouble = false;
    Workspace m_workspace;
};

// Null for `nobody`.
Json seat_or_null(Seat seat);

// An integer if the number is whole.
Json plain_number(double number);

class Stopwatch {
public:
    // To the microsecond.
    [[nodiscard]] double seconds() const;

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

} // namespace kansosen::cli
