// Turns taps on targets into a move.
#pragma once

#include <kansosen/sdk/position.hpp>

namespace kansosen {

enum class TapResult {
    refused,   // No legal move goes on or begins there. Nothing changed.
    selected,  // More taps must follow.
    cancelled, // The last tap was repeated, which takes it back.
    chosen,    // chosen() has the move, and the input is empty again.
};

class TapInput {
public:
    TapInput() = default;

    // Passes have no taps and are left out. Throws GameFault.
    explicit TapInput(const Position& position);

    TapResult tap(Target target);
    void cancel() { m_entered.clear(); }

    [[nodiscard]] const std::vector<Target>& entered() const { return m_entered; }
    [[nodiscard]] Move chosen() const { return m_chosen; }

    // The targets that carry on from what has been entered, sorted.
    [[nodiscard]] std::vector<Target> next_targets() const;

    // Whether a move of several taps begins at the target.
    [[nodiscard]] bool is_source(Target target) const;

    // Empty unless the move is legal and begins with what has been entered.
    [[nodiscard]] std::vector<Target> remaining_taps(Move move) const;

private:
    struct TappedMove {
        Move move;
        std::vector<Target> taps;
    };

    [[nodiscard]] const TappedMove* first_with(const std::vector<Target>& prefix) const;

    std::vector<TappedMove> m_moves;
    std::vector<Target> m_entered;
    Move m_chosen = 0;
};

} // namespace kansosen
