// The one way to ask what a position's moves are worth: who is asked, for how much work, how
// urgently, and what an answer must hold.
#pragma once

#include "core/analysis/findings.hpp"
#include "core/board/symmetry.hpp"
#include "core/loading/plugin_choices.hpp"
#include "core/search/search_service.hpp"

namespace kansosen {

enum class Purpose {
    advice,   // Someone waits for it, and sees the values as they improve.
    coaching, // A verdict on the move just made, for which play waits.
    review    // One of a game's many positions.
};

// What a user may ask for beyond the defaults.
struct AnalysisWishes {
    std::optional<AiSpec> analyst{}; // With its limits, which replace the purpose's budget.
    bool is_exact = false;
    bool wants_best_only = false;
    std::uint64_t seed = 0;
};

struct Valuation {
    // Best first. For any purpose but advice there is one for each move asked about, or an error.
    MoveValues values{};
    std::uint64_t nodes = 0;
    bool is_final = false; // Only advice has any others.
    std::string error{};
    std::uint32_t certainty = 0; // As in ks_report.
};

// Cheap to copy. The owner's thread only.
class Analysis {
public:
    using Listener = std::function<void(Valuation)>;

    Analysis(const PluginChoices& choices, SearchService& searches, AnalysisWishes wishes = {})
        : m_choices(choices), m_searches(searches), m_wishes(std::move(wishes)) {}

    // Whether any installed AI can analyse the game.
    [[nodiscard]] bool covers(const Game& game) const;

    // Whether the game's analyst can search to the end.
    [[nodiscard]] bool solves(const Game& game) const;

    // Throws the Error that ask() would.
    void check(const Game& game, Purpose purpose) const;

    // Of the values that a review of the game would get now. Throws the Error that ask() would.
    [[nodiscard]] Source source_for(const Game& game) const;

    // About the end of the line, where the game is not over. The listener never runs from within
    // the call. Throws Error if there is no analyst, or it cannot do as wished.
    [[nodiscard]] SearchTicket ask(const LineOfPlay& line, Purpose purpose,
                                   Listener listener) const;

    // The same, giving what is `known` of the position together with the answer, or an error.
    // Without `doubts` it is a first look at every move, and otherwise a second look at those.
    using Finder = std::function<void(Findings, const std::string& error)>;
    [[nodiscard]] SearchTicket find(const LineOfPlay& line, Purpose purpose, Findings known,
                                    const std::vector<Move>& doubts, Finder finder) const;

    // Like advice, but with the caller's own goal, moves and limits, and no more urgent than a
    // review.
    [[nodiscard]] SearchTicket study(const LineOfPlay& line, const Request& work,
                                     Listener listener) const;

private:
    struct Question {
        Strategy analyst;
        OptionValues options;
        Request request;
    };

    struct KnownStart {
        Game game;
        std::string text;
        Symmetries symmetries;
    };

    [[nodiscard]] SearchTicket ask_for_verdicts(const LineOfPlay& line, Purpose purpose,
                                                const std::vector<Move>& doubts,
                                                Listener listener) const;
    [[nodiscard]] Question question_for(const Game& game, Purpose purpose,
                                        bool is_second_look = false) const;
    [[nodiscard]] Strategy analyst_for(const Game& game) const;
    [[nodiscard]] bool gives_second_looks() const;
    [[nodiscard]] Orientation orient(const LineOfPlay& line) const;

    const PluginChoices& m_choices;
    SearchService& m_searches;
    AnalysisWishes m_wishes;
    mutable std::shared_ptr<const KnownStart> m_last_start;
};

} // namespace kansosen
