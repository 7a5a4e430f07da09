// The one way to ask what a position's moves are worth: who is asked, for how much work, how
// urgently, and what an answer must hold.
#pragma once

#include "core/analysis/grading.hpp"
#include "core/loading/plugin_choices.hpp"
#include "core/search/search_service.hpp"

namespace kansosen {

enum class Purpose {
    advice,     // Someone waits for it, and sees the values as they improve.
    coaching,   // A verdict on the move just made, for which play waits.
    review,     // One of a game's many positions.
    closer_look // A position in a review, for as long as advice would take.
};

// What a user may ask for beyond the defaults.
struct AnalysisWishes {
    std::optional<AiSpec> analyst{}; // With its limits, which replace the purpose's budget.
    bool is_exact = false;
    bool wants_best_only = false;
    std::uint64_t seed = 0;
};

struct Valuation {
    // Best first. For any purpose but advice there is one for each legal move, or else an error.
    MoveValues values{};
    std::uint64_t nodes = 0;
    bool is_final = false; // Only advice has any others.
    std::string error{};
};

// Cheap to copy. The owner's thread only.
class Analysis {
public:
    using Listener = std::function<void(Valuation)>;

    Analysis(const PluginChoices& choices, SearchService& searches, AnalysisWishes wishes = {})
        : m_choices(choices), m_searches(searches), m_wishes(std::move(wishes)) {}

    // Whether any installed AI can analyse the game.
    [[nodiscard]] bool covers(const Game& game) const;

    // Throws the Error that ask() would.
    void check(const Game& game, Purpose purpose) const;

    // About the end of the line, where the game is not over. The listener never runs from within
    // the call. Throws Error if there is no analyst, or it cannot do as wished.
    [[nodiscard]] SearchTicket ask(const LineOfPlay& line, Purpose purpose,
                                   Listener listener) const;

private:
    struct Question {
        Strategy analyst;
        OptionValues options;
        Request request;
    };

    [[nodiscard]] Question question_for(const Game& game, Purpose purpose) const;
    [[nodiscard]] Strategy analyst_for(const Game& game) const;

    const PluginChoices& m_choices;
    SearchService& m_searches;
    AnalysisWishes m_wishes;
};

} // namespace kansosen
