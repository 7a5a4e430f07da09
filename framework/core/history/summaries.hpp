// How the person played in each finished and wholly reviewed game against an AI.
#pragma once

#include "core/analysis/lessons.hpp"
#include "core/analysis/performance.hpp"
#include "core/history/open_store.hpp"

namespace kansosen {

struct ReviewSummary {
    std::string result_id{};
    std::int64_t finished_at = 0;
    Performance performance{};
    MistakeKinds kinds{};
    Source source{};                     // Empty in the format's first version.
    std::optional<double> points_lost{}; // None unless the review counts points.
};

// Anything may throw Error for a store that fails.
class Summaries {
public:
    enum class Presence { none, set_aside, stored };

    explicit Summaries(OpenStore& store) : m_store(store) {}

    // Newest first.
    std::vector<ReviewSummary> latest(const std::string& game, std::size_t most);

    // The results of that game which have one that names its source, among those finished from
    // `since` on.
    std::set<std::string> ids_since(const std::string& game, std::int64_t since);

    Presence presence_for(const Result& result);
    std::optional<ReviewSummary> find(const Result& result);
    void save(const Result& result, const AnalysedGame& review);

private:
    OpenStore& m_store;
};

} // namespace kansosen
