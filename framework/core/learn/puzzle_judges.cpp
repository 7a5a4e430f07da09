#include "core/learn/puzzle_judges.hpp"

#include "core/learn/puzzle_proof.hpp"

namespace kansosen {
namespace {

// The best ranked, with a bundled AI before any other, since everyone has those.
template <class Fits> Strategy judge_for(const Game& game, const Registry& plugins, Fits fits) {
    const auto merit = [&](const Strategy& ai) {
        const bool is_bundled = ai.library().path().parent_path() == bundled_plugin_folder();
        return std::tuple(is_bundled, ai.rank_for(game), ai.id());
    };
    std::optional<Strategy> best;
    for (const Strategy& ai : plugins.strategies()) {
        if (ai.plays(game) && !ai.is_external() && fits(ai) &&
            (!best || merit(ai) > merit(*best))) {
            best = ai;
        }
    }
    if (!best) {
        throw Error(Text("No installed AI can make puzzles for {1}", game.name()));
    }
    return *best;
}

bool measures_any_game(const Strategy& ai) {
    return ai.table().game_count == 0 && !ai.is_analyst_only() && ai.level_count() > 1;
}

// With that many quarters of a review's work.
AnalysisWishes prover_wishes(const Game& game, const Registry& plugins, std::uint64_t quarters) {
    constexpr std::uint64_t unstated_nodes = 400'000;
    const Strategy prover = judge_for(
        game, plugins, [](const Strategy& ai) { return ai.solves() && ai.values_moves(); });
    const Request work = prover.review_work();
    return {.analyst =
                AiSpec{.id = prover.id(),
                       .depth = work.nodes != 0 ? work.depth : 0,
                       .nodes = (work.nodes != 0 ? work.nodes : unstated_nodes) * quarters / 4,
                       .options = completed_values(prover.options(), {})}};
}

} // namespace

PuzzleJudges::PuzzleJudges(const Game& game, const PluginChoices& choices, SearchService& searches)
    : m_game(game), m_searches(searches),
      m_player(judge_for(game, choices.plugins(), &measures_any_game)),
      m_finding(choices, searches, prover_wishes(game, choices.plugins(), 1)),
      m_judging(choices, searches, prover_wishes(game, choices.plugins(), 8)) {}

SearchTicket PuzzleJudges::prove(const LineOfPlay& line, Care care,
                                 Analysis::Listener listener) const {
    return care == Care::finding
               ? prove_moves(m_finding, line, Purpose::review, std::move(listener))
               : prove_moves(m_judging, line, Purpose::coaching, std::move(listener));
}

SearchTicket PuzzleJudges::choose(const LineOfPlay& line, std::uint32_t level, std::uint64_t seed,
                                  Analysis::Listener listener) const {
    const std::uint32_t own_level = std::max(level * m_player.level_count() / 10, 1U);
    return ask_player(line, {.level = own_level, .seed = seed}, std::move(listener));
}

SearchTicket PuzzleJudges::prepare(const LineOfPlay& line, Analysis::Listener listener) const {
    return ask_player(line, {.nodes = 1}, std::move(listener));
}

SearchTicket PuzzleJudges::ask_player(const LineOfPlay& line, Request request,
                                      Analysis::Listener listener) const {
    request.threads = 1;
    SearchJob job = SearchJob::at_end_of(line, m_player, completed_values(m_player.options(), {}),
                                         std::move(request));
    job.is_fresh = !m_player.always_repeats();
    return m_searches.submit(
        std::move(job), Urgency::review,
        [listener = std::move(listener)](const SearchUpdate& update) {
            if (update.is_final) {
                listener({update.report.values, update.report.nodes, true, update.error});
            }
        });
}

} // namespace kansosen
