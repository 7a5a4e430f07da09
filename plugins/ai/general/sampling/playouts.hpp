// Plays games out quickly, and learns from their results which moves to prefer: those with good
// averages (MAST), the last good reply to a move, and those that have lately won at once.
#pragma once

#include "general/sampling/trail.hpp"

namespace kansosen::general {

class Playouts {
public:
    // What a step costs besides listing and playing: choosing it, and learning from it.
    static constexpr int nodes_for_choosing = 3;

    Playouts(const Position& any, Walker& walker, Random& random, Trail& trail)
        : m_walker(walker), m_random(random), m_trail(trail), m_scratch(any), m_one_back(any),
          m_two_back(any) {}

    // Plays to the end, unless the meter is interrupted. The trail leads to the position.
    void finish(Position& position);

    // From the trail. `reward` is seat 0's, from 0 to 1.
    void learn(float reward);

    // The move's usual reward.
    float merit(Seat seat, MoveName name) { return m_merits(seat, name).mean; }

private:
    struct Merit {
        float mean = 0.5;
        float count = 0;
    };

    static constexpr Step no_step{.seat = nobody};

    void take_step(Position& position, Seat mover);
    Move choose(Seat mover);
    [[nodiscard]] bool is_open(const Step& step) const;
    bool wins_with(const Position& position, Seat mover, Move move);
    [[nodiscard]] bool is_sudden_win(const Position& end) const;
    void take_back_slip(Position& end);
    bool holds(Move defence, const Step& threat);

    Walker& m_walker;
    Random& m_random;
    Trail& m_trail;
    Position m_scratch;
    Position m_one_back;
    Position m_two_back;
    MoveBuffer m_moves;
    MoveBuffer m_answers;
    MoveMemory<Merit> m_merits;
    MoveMemory<Step> m_replies{no_step}; // By the move before.
    std::array<std::array<Step, 2>, 2> m_finishers{{{no_step, no_step}, {no_step, no_step}}};
};

} // namespace kansosen::general
