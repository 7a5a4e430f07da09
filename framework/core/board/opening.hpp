// The names that a game gives its openings, found in any symmetry and order of moves.
#pragma once

#include "core/record/line_of_play.hpp"

#include <unordered_map>

namespace kansosen {

struct Opening {
    std::string name{};    // In the process's language.
    std::string english{}; // For programs, and without a last word "Opening": "Diagonal".
    std::size_t ply = 0;   // Of the position that has the name.
};

// A game's openings/1 table, by position.
class OpeningNames {
public:
    // Empty without the table. Throws GameFault, which names the opening.
    explicit OpeningNames(const Game& game);

    [[nodiscard]] bool empty() const { return m_names.empty(); }

    // The last name that the line reaches by that ply. Its start counts too.
    [[nodiscard]] std::optional<Opening> last_in(const LineOfPlay& line, std::size_t ply) const;

private:
    void add(const char* name, const std::vector<LineOfPlay>& images);

    std::unordered_map<std::string, const char*> m_names; // By the position's text.
};

// As last_in, from any thread. A game's names are read once. A faulty table is logged, and then
// names nothing.
std::optional<Opening> opening_of(const LineOfPlay& line, std::size_t ply);
std::optional<Opening> opening_of(const LineOfPlay& line);

bool names_openings(const Game& game);

} // namespace kansosen
