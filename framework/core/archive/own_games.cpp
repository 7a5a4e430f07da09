#include "core/archive/own_games.hpp"

#include "core/archive/catalogue.hpp"
#include "core/archive/segment_builder.hpp"
#include "core/base/language.hpp"

namespace kansosen {

std::vector<Result> own_results(Results& results, const std::string& game) {
    std::vector<Result> own;
    for (const ks_mode mode : {KS_MODE_AGAINST_AI, KS_MODE_TWO_PEOPLE}) {
        std::vector<Result> found = results.list({.game = game, .mode = mode}, {0, most_own_games});
        std::ranges::move(found, std::back_inserter(own));
    }
    std::ranges::stable_sort(own, std::greater(), &Result::finished_at);
    own.resize(std::min(own.size(), most_own_games));
    std::ranges::reverse(own); // As in a file, the latest comes last.
    return own;
}

std::map<std::string, std::size_t> own_result_counts(Results& results) {
    std::map<std::string, std::size_t> counts;
    for (const Total& total : results.totals({}, KS_GROUP_GAME | KS_GROUP_MODE)) {
        if (total.mode == KS_MODE_AGAINST_AI || total.mode == KS_MODE_TWO_PEOPLE) {
            std::size_t& count = counts[total.game];
            count = static_cast<std::size_t>(std::min<std::uint64_t>(
                count + total.wins + total.draws + total.losses, most_own_games));
        }
    }
    return counts;
}

std::vector<Segment> index_own_games(const Game& game, const GameImages& images,
                                     const std::vector<Result>& results) {
    std::vector<Segment> segments;
    SegmentBuilder builder;
    for (const Result& result : results) {
        try {
            const Record record = read_record(result.record);
            const LineOfPlay line = replay(game, record);
            const std::vector<std::string> texts = position_texts(line);
            GameDetails details = details_of(record);
            if (const Seat person = record.lone_person(); person != nobody) {
                details.names.at(person) = localised("You");
            }
            builder.add(line, texts, record, details, images.identity(line, texts, record));
        } catch (const Error&) {
            // The list of past games tells the player about it.
        }
        if (builder.is_full() || (&result == &results.back() && !builder.is_empty())) {
            segments.push_back(Segment::in_memory(own_games_name, builder.finish()));
        }
    }
    return segments;
}

} // namespace kansosen
