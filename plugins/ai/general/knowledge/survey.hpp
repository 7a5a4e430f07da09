// Plays a fixed series of random games, and notes what kind of game they show.
#pragma once

#include "general/knowledge/regression.hpp"

namespace kansosen::general {

// Sums over the games so far.
struct Habits {
    double plies = 0;
    double legal_moves = 0;
    double moves_watched = 0; // Until the seat's next turn.
    double moves_kept = 0;
    double moves_tapped = 0;
    double taps = 0;
    double outright_wins = 0;
    double points_lost = 0;   // Whenever a score fell.
    double points_won = 0;    // Before the last move.
    double points_at_end = 0; // With the last move.
};

class Survey {
public:
    explicit Survey(Position start);

    // Plays on until there are so many plies. False if the meter was interrupted first.
    bool reach(double plies, Meter& meter);

    // The game's evaluation, or nullptr. It then takes the place of the lead among the features.
    [[nodiscard]] const ks_evaluate_extension* given() const { return m_given; }

    [[nodiscard]] const Habits& habits() const { return m_habits; }
    [[nodiscard]] const std::vector<SampledGame>& games() const { return m_games; }

    // By feature, from first_text_feature on.
    [[nodiscard]] const std::vector<std::size_t>& signs() const { return m_signs; }

private:
    bool play_game(Walker& walker);
    Features features_of(const Position& position, const Mobility& mobility, Walker& walker);

    Position m_start;
    const ks_evaluate_extension* m_given;
    Habits m_habits;
    std::vector<SampledGame> m_games;
    std::vector<std::size_t> m_signs;
    std::array<std::uint8_t, sign_count> m_feature_of{}; // By sign. 0 if it has none.
};

} // namespace kansosen::general
