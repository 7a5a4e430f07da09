// Gathers the ends of a game's variations, each as the moves from the start.
#pragma once

#include <kansosen/sdk/formats.hpp>

namespace kansosen {

class GameTree {
public:
    [[nodiscard]] std::size_t size() const { return m_variations.size(); }

    // Last, unless an earlier place is given. Throws InvalidInput past the limit.
    void add_variation(const std::vector<ks_move>& moves, std::size_t place = SIZE_MAX);

    // The game has its own moves already.
    void copy_to(FileGame& game) const;

private:
    std::vector<std::vector<ks_move>> m_variations;
};

} // namespace kansosen
