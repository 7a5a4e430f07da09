// Values the moves at the root. Estimating and proving take ever longer turns, so that any budget
// ends with a value for every move, and with a proof where one was in reach.
#pragma once

#include "estimator.hpp"
#include "prover.hpp"

namespace kansosen::kalah {

class Appraisal {
public:
    Appraisal(const Board& board, const Request& request, const ai::Budget& budget,
              const Network& network, const SearchHost& host);

    // Throws Stopped.
    void run();

private:
    // Margins are the final ones, with what the stores hold already.
    struct RootMove {
        Step step;
        int lowest = 0; // Both proved.
        int highest = 0;
        int estimate = 0; // In parts of a seed, and within the proved bounds.
        int plies = 1;

        [[nodiscard]] bool is_solved() const { return lowest == highest; }
        [[nodiscard]] bool has_verdict() const { return lowest > 0 || highest < 0 || is_solved(); }
        void set_estimate(int margin) {
            estimate = std::clamp(margin, lowest * per_seed, highest * per_seed);
        }
    };

    void add_move(int pit);
    void take_turn(void (Appraisal::*activity)(), std::uint64_t nodes);
    void estimate();
    void prove();
    void narrow(RootMove& move);

    [[nodiscard]] bool can_deepen(const RootMove& move) const;
    [[nodiscard]] std::vector<Move> line_of(const RootMove& move);
    [[nodiscard]] MoveValue describe(const RootMove& move);
    void report();

    Board m_board;
    int m_lead;
    const Request& m_request;
    const SearchHost& m_host;
    Work m_work;
    Estimator m_estimator;
    Prover m_prover;
    std::vector<RootMove> m_moves;
};

} // namespace kansosen::kalah
