#include "core/history/summaries.hpp"

#include "core/analysis/values_json.hpp"
#include "core/history/attachment_formats.hpp"

namespace kansosen {
namespace {

std::string summary_kind_name(const std::string& game) {
    return "summary/" + game;
}

std::string summary_text(const AnalysedGame& review, Seat seat) {
    const Performance performance = performance_of(review, seat);
    Json document = new_document(summary_format);
    put_source(document, review.source());
    document["mistake_kinds"] = kinds_of_mistakes(review, seat);
    document["accuracy"] = performance.accuracy;
    if (const std::optional<PointsLost> lost = points_lost(review, seat)) {
        document["points_lost"] = lost->in_all.amount;
    }
    for (std::size_t grade = 0; grade < performance.grade_counts.size(); ++grade) {
        document[grade_name(static_cast<Grade>(grade))] = performance.grade_counts.at(grade);
    }
    for (std::size_t phase = 0; phase < game_phases; ++phase) {
        Json& item = document["phases"][phase];
        item["moves"] = performance.phase_moves.at(phase);
        item["chances_lost"] = performance.phase_chances_lost.at(phase);
    }
    return json_text(document);
}

Performance read_performance(const Json& document) {
    Performance performance{.accuracy = real_field(document, "accuracy")};
    for (std::size_t grade = 0; grade < performance.grade_counts.size(); ++grade) {
        performance.grade_counts.at(grade) = static_cast<int>(
            integer_field(document, grade_name(static_cast<Grade>(grade)), 0, KS_MAX_PLIES));
    }
    const Json& phases = typed_field(document, "phases", Json::value_t::array);
    for (std::size_t phase = 0; phase < std::min(phases.size(), game_phases); ++phase) {
        performance.phase_moves.at(phase) =
            static_cast<int>(integer_field(phases[phase], "moves", 0, KS_MAX_PLIES));
        performance.phase_chances_lost.at(phase) = real_field(phases[phase], "chances_lost");
    }
    return performance;
}

ReviewSummary read_summary(const Attachment& stored) {
    const Json document = parse_document(stored.data, summary_format);
    ReviewSummary summary{.result_id = stored.id,
                          .finished_at = stored.order,
                          .performance = read_performance(document),
                          .source = read_source(document)};
    if (has_field(document, "points_lost")) {
        summary.points_lost = real_field(document, "points_lost");
    }
    if (has_field(document, "mistake_kinds")) {
        const Json& kinds = typed_field(document, "mistake_kinds", Json::value_t::object);
        for (const auto& kind : kinds.items()) {
            summary.kinds[kind.key()] =
                static_cast<int>(integer_field(kinds, kind.key().c_str(), 0, KS_MAX_PLIES));
        }
    }
    return summary;
}

AttachmentKind summary_kind(const std::string& game, std::vector<ReviewSummary>& found) {
    return {summary_kind_name(game), Text("A review's summary"),
            [&found](const Attachment& stored) { found.push_back(read_summary(stored)); }};
}

} // namespace

std::vector<ReviewSummary> Summaries::latest(const std::string& game, std::size_t most) {
    std::vector<ReviewSummary> found;
    m_store.attachments().read(summary_kind(game, found), {.descending = true, .page = {0, most}});
    return found;
}

std::set<std::string> Summaries::ids_since(const std::string& game, std::int64_t since) {
    std::vector<ReviewSummary> readable;
    m_store.attachments().read(summary_kind(game, readable), {.min_order = since});
    // A newer release's cannot be read, and still count.
    std::set<std::string> ids;
    for (const Attachment& stored :
         m_store.results().attachments({.kind = summary_kind_name(game), .min_order = since})) {
        ids.insert(stored.id);
    }
    for (const ReviewSummary& summary : readable) {
        if (summary.source == Source()) {
            ids.erase(summary.result_id);
        }
    }
    return ids;
}

Summaries::Presence Summaries::presence_for(const Result& result) {
    const std::string kind = summary_kind_name(result.game);
    Presence presence = Presence::none;
    for (const Attachment& stored : m_store.results().attachments({.id = result.id})) {
        if (stored.kind.starts_with(kind)) {
            presence =
                std::max(presence, stored.kind == kind ? Presence::stored : Presence::set_aside);
        }
    }
    return presence;
}

std::optional<ReviewSummary> Summaries::find(const Result& result) {
    std::vector<ReviewSummary> found;
    m_store.attachments().read(summary_kind(result.game, found), {.id = result.id});
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

void Summaries::save(const Result& result, const AnalysedGame& review) {
    std::vector<ReviewSummary> replaced;
    m_store.attachments().write(
        summary_kind(result.game, replaced),
        {.id = result.id, .order = result.finished_at, .data = summary_text(review, result.seat)});
}

} // namespace kansosen
