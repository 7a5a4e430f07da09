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

    // Whether the roles are the game's own, and not assumed.
    [[nodiscard]] bool has_roles() const { return m_has_roles; }

    // The targets that carry on from what has been entered, sorted. Choices are among them.
    [[nodiscard]] std::vector<Target> next_targets() const;

    // The same with their roles and texts.
    [[nodiscard]] std::vector<Tap> next_taps() const;

    // What the game says about the awaited taps. May be empty.
    [[nodiscard]] std::string prompt() const;

    // Whether a tap there carries on. If the game gives roles, a piece that has only one way to a
    // later landing may go straight to it.
    [[nodiscard]] bool leads_on(Target target) const { return route_to(target).has_value(); }

    // Whether a move begins by picking up the target's piece.
    [[nodiscard]] bool is_source(Target target) const;

    // Empty unless the move is legal and begins with what has been entered.
    [[nodiscard]] std::vector<Tap> remaining_taps(Move move) const;

    // A move that begins with what has been entered. There must be a move with taps.
    [[nodiscard]] Move example() const { return first_with(m_entered)->move; }

    // The taps so far if they have changed the board, which picking a piece up does not. Always
    // empty for a game that gives no roles.
    [[nodiscard]] std::vector<Tap> half_move() const;

private:
    struct TappedMove {
        Move move;
        std::vector<Target> targets;
        std::vector<Tap> taps;
    };

    [[nodiscard]] const TappedMove* first_with(const std::vector<Target>& prefix) const;
    [[nodiscard]] std::optional<std::vector<Target>> route_to(Target target) const;
    [[nodiscard]] bool may_restart_at(Target target) const;

    std::vector<TappedMove> m_moves;
    std::vector<Target> m_entered;
    Move m_chosen = 0;
    bool m_has_roles = false;
};

} // namespace kansosen
