#include "core/history/summaries.hpp"

#include "core/analysis/values_json.hpp"

namespace kansosen {
namespace {

constexpr DocumentFormat summary_format{"kansosen-review-summary", 1};

std::string summary_kind_name(const std::string& game) {
    return "summary/" + game;
}

std::string summary_text(const Performance& performance) {
    Json document = new_document(summary_format);
    document["accuracy"] = performance.accuracy;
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

Performance read_summary(const std::string& text) {
    const Json document = parse_document(text, summary_format);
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

AttachmentKind summary_kind(const std::string& game, std::vector<ReviewSummary>& found) {
    return {summary_kind_name(game), Text("A review's summary"),
            [&found](const Attachment& stored) {
                const Performance performance = read_summary(stored.data);
                found.push_back({stored.id, stored.order, performance});
            }};
}

} // namespace

std::vector<ReviewSummary> Summaries::latest(const std::string& game, std::size_t most) {
    std::vector<ReviewSummary> found;
    m_store.attachments().read(summary_kind(game, found), {.descending = true, .page = {0, most}});
    return found;
}

std::set<std::string> Summaries::ids_since(const std::string& game, std::int64_t since) {
    std::set<std::string> ids;
    for (const Attachment& stored :
         m_store.results().attachments({.kind = summary_kind_name(game), .min_order = since})) {
        ids.insert(stored.id);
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

void Summaries::save(const Result& result, const Performance& performance) {
    std::vector<ReviewSummary> replaced;
    m_store.attachments().write(
        summary_kind(result.game, replaced),
        {.id = result.id, .order = result.finished_at, .data = summary_text(performance)});
}

} // namespace kansosen
