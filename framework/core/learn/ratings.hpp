// The player's rating in each game. It is never stored, but worked out from the results, so old
// games count and a deleted one stops counting.
#pragma once

#include "core/learn/last_choices.hpp"
#include "core/workspace/workspace.hpp"

namespace kansosen {

// The result's opponent. One that played between levels is known only from the record.
AiSpec opponent_in(const Result& result);

struct RatingStep {
    std::string result_id{};
    Rating after{};
    double change = 0;
};

// Holds what it last read from the store, so that nobody waits for that. The owner's thread only.
class Ratings {
public:
    // Older games have next to no weight left.
    static constexpr std::size_t most_games = 200;

    struct Outing {
        std::string result_id{};
        AiSpec opponent{};
        double score = 0;
    };

    struct Played {
        std::vector<Total> totals{};   // By mode and assistance.
        std::vector<Outing> outings{}; // Unassisted and against an AI, oldest first.
        std::int64_t last_finish = 0;
    };

    using ByGame = std::map<std::string, Played>;

    explicit Ratings(Workspace& workspace) : m_workspace(workspace) {}

    // `listener` runs when a refresh has found something new.
    void on_change(std::function<void()> listener) { m_on_change = std::move(listener); }

    // Reads the games whose results have changed. A store that fails leaves things as they were.
    void refresh();
    [[nodiscard]] bool has_read() const { return m_has_read; }

    // A step for each rated game, oldest first.
    [[nodiscard]] std::vector<RatingStep> history(const Game& game) const;

    // The opponent for "Match me". None if no AI with rated levels plays the game.
    [[nodiscard]] std::optional<AiSpec> match_for(const Game& game) const;

    // Whether to ask for the player's experience: it would pick the opponent, and there is no sign
    // that they have met the game.
    [[nodiscard]] bool is_new_to(const Game& game) const;

    [[nodiscard]] Total own_results(const Game& game) const;
    [[nodiscard]] std::int64_t last_finish(const Game& game) const;

private:
    [[nodiscard]] const Played& played(const Game& game) const;
    [[nodiscard]] Rating start_on(const Strategy& ladder, const Game& game) const;

    Workspace& m_workspace;
    std::shared_ptr<const ByGame> m_played = std::make_shared<const ByGame>();
    bool m_has_read = false;
    std::function<void()> m_on_change = [] {};
    Recipient m_reading;
};

} // namespace kansosen
