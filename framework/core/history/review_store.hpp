// Keeps reviews as attachments in the stats store. docs/formats.md describes them.
#pragma once

#include "core/analysis/analysed_game.hpp"
#include "core/workspace/workspace.hpp"

namespace kansosen {

// How the person played in one finished and wholly reviewed game against an AI.
struct ReviewSummary {
    std::string result_id{};
    std::int64_t finished_at = 0;
    Performance performance{};
};

// Anything may throw Error for a store that fails.
class ReviewStore {
public:
    explicit ReviewStore(Workspace& workspace) : m_workspace(workspace) {}

    // Adds what is stored for the review's game. A damaged part is set aside, and one from a newer
    // release is left alone and never replaced; the user is told of both.
    void load(Review& review);

    void save_values(const Review& review);
    void save_variations(const Review& review);

    // For an import. Takes back the cards that another seat's mistakes gave.
    void save_claim(const Review& review);

    // For a whole review. The first time, if the game is a result against an AI, this stores its
    // summary and turns the person's mistakes into practice cards. An import gives only cards.
    void conclude(const Review& review);

    [[nodiscard]] bool is_concluded(const Result& result);

    // Newest first. One that cannot be read is left out.
    std::vector<ReviewSummary> summaries(const std::string& game, std::size_t most);

    // Removes what is stored for a game that was discarded without ever becoming a result.
    void forget_unfinished(const std::string& id);

private:
    void conclude_import(const Review& review);
    template <class Read> void load_part(const std::string& id, const char* kind, Read read);
    void save_part(const std::string& id, const char* kind, const std::string& data);

    Workspace& m_workspace;
    std::vector<std::string> m_untouchable_kinds;
};

} // namespace kansosen
