// The engine's side of the NBoard protocol, version 2, on the standard streams.
#pragma once

#include "cli/console.hpp"
#include "cli/nboard/inbox.hpp"

#include "core/plugins/searcher.hpp"
#include "core/workspace/workspace.hpp"

#include <kansosen/sdk/random.hpp>

namespace kansosen::cli {

class NBoardSession {
public:
    // Throws Error if the AI cannot play as asked.
    NBoardSession(Console& console, const Workspace& workspace, const Game& game, AiSpec spec,
                  std::uint64_t seed);

    // Until "quit" or the end of input. Throws OutputLost.
    void run();

private:
    void obey(std::string_view line);
    void set(std::string_view setting);
    void go();
    void hint(std::size_t count);
    void analyze();

    Searcher& analyst();
    [[nodiscard]] Request analysis_request() const;
    [[nodiscard]] const Position& unfinished_position() const;
    Report think(Searcher& searcher, const LineOfPlay& line, Request request,
                 std::size_t hints_to_show);
    void say(const std::string& line) { m_console.print(line); }

    Console& m_console;
    const Workspace& m_workspace;
    AiSpec m_spec;
    Searcher m_player;
    std::optional<Searcher> m_stand_in; // Gives the hints if the player values no moves.
    LineOfPlay m_line;
    std::uint32_t m_depth = 0;
    Random m_random;
    Inbox m_inbox;
};

} // namespace kansosen::cli
