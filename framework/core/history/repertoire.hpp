// The opening lines that the player means to play, kept in the stats store.
#pragma once

#include "core/history/open_store.hpp"
#include "core/record/line_of_play.hpp"

namespace kansosen {

struct RepertoireLine {
    std::string id;
    LineOfPlay line;
    Seat seat;            // The player's.
    int streak = 0;       // Drills without a slip, since the last one with.
    std::int64_t due = 0; // In ms since 1970 UTC.
};

// Whether that seat has a move in the line for a drill to ask for.
bool has_move_to_drill(const LineOfPlay& line, Seat seat);

// "Tiger, as Black".
std::string with_side(const std::string& name, const Game& game, Seat seat);

// The same, with the game's name for a line that reaches no named opening.
std::string repertoire_title(const RepertoireLine& kept);

// For a list: by game, side and moves, so that related lines stand together.
void sort_by_moves(std::vector<RepertoireLine>& lines);

// Anything may throw Error for a store that fails.
class Repertoire {
public:
    static constexpr std::size_t most_lines = 500; // Of one game.
    static constexpr std::size_t most_plies = 120;

    enum class Addition { added, extended, known };

    explicit Repertoire(OpenStore& store) : m_store(store) {}

    // The line is due at once, and replaces those that it goes on from. Nothing changes if the seat
    // has it already, in any symmetry. Throws InvalidInput past a limit, or without a move to
    // drill.
    Addition add(const LineOfPlay& line, Seat seat, std::int64_t now);

    // Longest due first.
    std::vector<RepertoireLine> lines(const Game& game);

    // Keeps its streak and when it is due, unless it has been removed meanwhile.
    void reschedule(const RepertoireLine& kept);
    void remove(const RepertoireLine& kept);

private:
    void save(const RepertoireLine& kept);

    OpenStore& m_store;
};

} // namespace kansosen
