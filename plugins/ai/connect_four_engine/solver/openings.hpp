// The scores of the positions with at most eight discs, which take longest to solve.
#pragma once

#include "score.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kansosen::connect_four {

// Of a position and its mirror image, the table has one. It leaves out those that are over or can
// be won at once. A record is three bytes that name the position, then one for the score.
class Openings {
public:
    static constexpr int last_ply = 8;
    // Its scores are rounded: it gives the length of a game that ends by the 26th disc.
    static constexpr Score least_exact = win_with_disc(26);

    struct Entry {
        Board board;
        Score score = 0;
    };

    // The bytes must outlive this. With none, it knows no position.
    explicit Openings(std::string_view bytes = {}) : m_bytes(bytes) {}

    [[nodiscard]] std::optional<Score> find(const Board& board) const;

    [[nodiscard]] static std::string write(const std::vector<Entry>& entries);

    // Those with this many discs that belong in the table, even if only setting up reaches them.
    [[nodiscard]] static std::vector<Board> positions(int played);

private:
    std::string_view m_bytes;
};

} // namespace kansosen::connect_four
