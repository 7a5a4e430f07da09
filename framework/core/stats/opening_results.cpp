#include "core/stats/opening_results.hpp"

#include "core/history/summaries.hpp"

namespace kansosen {
namespace {

std::optional<Opening> opening_in(const Game& game, const Result& result) {
    try {
        return opening_of(replay(game, read_record(result.record)));
    } catch (const Error&) {
        return std::nullopt; // Opening the game tells of the damage.
    }
}

// By the result's id. A game that was given up before any choice says nothing of its opening.
std::map<std::string, double> points_lost_by_game(OpenStore& store, const Game& game,
                                                  std::uint64_t most) {
    std::map<std::string, double> lost;
    for (const ReviewSummary& summary : Summaries(store).latest(game.id(), most)) {
        if (summary.points_lost &&
            summary.performance.phase_moves != std::array<int, game_phases>{}) {
            lost[summary.result_id] = *summary.points_lost;
        }
    }
    return lost;
}

void count_in(OpeningResults& row, const Result& result,
              const std::map<std::string, double>& lost) {
    Total& total = result.help == 0 ? row.unassisted : row.assisted;
    total.wins += result.verdict == KS_WIN ? 1 : 0;
    total.draws += result.verdict == KS_DRAW ? 1 : 0;
    total.losses += result.verdict == KS_LOSS ? 1 : 0;
    if (const auto found = lost.find(result.id); found != lost.end()) {
        ++row.reviewed;
        row.points_lost += found->second;
    }
}

} // namespace

std::uint64_t OpeningResults::games() const {
    return unassisted.wins + unassisted.draws + unassisted.losses + assisted.wins + assisted.draws +
           assisted.losses;
}

std::optional<double> OpeningResults::mean_points_lost() const {
    return reviewed > 0 ? std::optional(points_lost / static_cast<double>(reviewed)) : std::nullopt;
}

std::vector<OpeningResults> results_by_opening(OpenStore& store, const Game& game,
                                               std::uint64_t most) {
    if (!names_openings(game)) {
        return {};
    }
    const std::map<std::string, double> lost = points_lost_by_game(store, game, most);
    std::map<std::pair<std::string, Seat>, OpeningResults> by_name;
    for (const Result& result :
         store.results().list({.game = game.id(), .mode = KS_MODE_AGAINST_AI}, {0, most})) {
        if (const std::optional<Opening> opening = opening_in(game, result)) {
            const OpeningResults unplayed{.opening = *opening, .seat = result.seat};
            count_in(by_name.try_emplace({opening->english, result.seat}, unplayed).first->second,
                     result, lost);
        }
    }
    std::vector<OpeningResults> rows;
    rows.reserve(by_name.size());
    for (const auto& [key, row] : by_name) {
        rows.push_back(row);
    }
    std::ranges::stable_sort(rows, std::greater(), &OpeningResults::games);
    return rows;
}

} // namespace kansosen
