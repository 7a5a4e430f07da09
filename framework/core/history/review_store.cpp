#include "core/history/review_store.hpp"

#include "core/analysis/values_json.hpp"
#include "core/base/identity.hpp"
#include "core/base/language.hpp"
#include "core/base/logging.hpp"
#include "core/base/unicode.hpp"
#include "core/history/imported_games.hpp"
#include "core/practice/practice.hpp"

namespace kansosen {
namespace {

constexpr DocumentFormat values_format{"kansosen-review", 1};
constexpr DocumentFormat variations_format{"kansosen-variations", 1};
constexpr DocumentFormat summary_format{"kansosen-review-summary", 1};
constexpr const char* values_kind = "review";
constexpr const char* variations_kind = "variations";

std::string summary_kind(const std::string& game) {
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

} // namespace

template <class Read>
void ReviewStore::load_part(const std::string& id, const char* kind, Read read) {
    // Until it has been read, whatever is there must not be replaced.
    for (Attachment& part : m_workspace.results().attachments({.kind = kind, .id = id})) {
        try {
            read(part.data);
        } catch (const GameFault&) {
            throw;
        } catch (const Error& failure) {
            if (failure.status() == KS_UNSUPPORTED) {
                m_workspace.notify()(localised(
                    Text("This game's saved review is not used, and is left as it is. {1}.",
                         failure.cause())));
                return;
            }
            part.kind += "/damaged/" + std::to_string(now_ms());
            m_workspace.results().attach(part);
            m_workspace.results().detach(id, kind);
            m_workspace.notify()(localised(
                Text("Part of this game's saved review is damaged, and has been set aside. {1}.",
                     failure.cause())));
        }
    }
    std::erase(m_untouchable_kinds, kind);
}

void ReviewStore::load(Review& review) {
    m_untouchable_kinds = {values_kind, variations_kind};
    const std::string& id = review.match().record().id;
    load_part(id, values_kind, [&](const std::string& data) {
        // A document a line, so that a long game stays within a document's limits.
        for (const std::string_view line : split(trimmed(data), '\n')) {
            const Json item = parse_document(line, values_format);
            const Position position = review.match().game().parse(text_field(item, "position"));
            review.set_values(
                position, read_values(position, typed_field(item, "values", Json::value_t::array)));
        }
    });
    load_part(id, variations_kind, [&](const std::string& data) {
        for (const std::string& moves :
             text_list_field(parse_document(data, variations_format), "lines")) {
            LineOfPlay line = review.line().up_to(0);
            for (const std::string_view move : split_words(moves)) {
                line.play(move);
            }
            review.variations().follow(line);
        }
    });
}

void ReviewStore::save_part(const std::string& id, const char* kind, const std::string& data) {
    if (std::ranges::count(m_untouchable_kinds, kind) == 0) {
        m_workspace.results().attach({.id = id, .kind = kind, .data = data});
    }
}

void ReviewStore::save_values(const Review& review) {
    std::string data;
    for (const auto& [text, values] : review.values()) {
        Json item = new_document(values_format);
        item["position"] = text;
        item["values"] = values_json(Position::parse(review.match().game().table(), text), values);
        const std::string line = json_text(item) + "\n";
        // What does not fit is simply analysed again.
        if (line.size() <= max_document_bytes && data.size() + line.size() <= KS_MAX_PAYLOAD) {
            data += line;
        }
    }
    if (!data.empty()) {
        save_part(review.match().record().id, values_kind, data);
    }
}

void ReviewStore::save_variations(const Review& review) {
    Json document = new_document(variations_format);
    Json& lines = document["lines"] = Json::array();
    for (const LineOfPlay& line : review.variations().lines()) {
        lines.push_back(join(line.move_texts(), " "));
    }
    const std::string data = json_text(document);
    if (data.size() > max_document_bytes) {
        throw InvalidInput("Its variations pass the limit of {1} KB", max_document_bytes / 1024);
    }
    save_part(review.match().record().id, variations_kind, data);
}

void ReviewStore::save_claim(const Review& review) {
    const Match& match = review.match();
    ImportedGames imports(m_workspace.results());
    const std::optional<ImportedGame> known = imports.find(match.record().id);
    if (!known || known->own_seat != match.own_seat()) {
        PracticeDeck(m_workspace).withdraw(match);
        imports.save({.record = match.record(),
                      .own_seat = match.own_seat(),
                      .imported_at = known ? known->imported_at : now_ms()});
    }
}

void ReviewStore::conclude_import(const Review& review) {
    ImportedGames imports(m_workspace.results());
    std::optional<ImportedGame> game = imports.find(review.match().record().id);
    if (game && game->own_seat != nobody && !game->is_practised) {
        PracticeDeck(m_workspace).add_mistakes(review, game->own_seat, now_ms());
        game->is_practised = true;
        imports.save(std::move(*game));
    }
}

void ReviewStore::conclude(const Review& review) {
    const Record& record = review.match().record();
    if (record.origin == Origin::imported) {
        conclude_import(review);
        return;
    }
    for (const Result& result : m_workspace.results().list({.id = record.id}, {})) {
        // A game that was taken back after its end and finished again is not the result.
        if (result.mode != KS_MODE_AGAINST_AI || is_concluded(result) ||
            read_record(result.record).moves != record.moves) {
            continue;
        }
        PracticeDeck(m_workspace).add_mistakes(review, result.seat, now_ms());
        m_workspace.results().attach({.id = result.id,
                                      .kind = summary_kind(result.game),
                                      .order = result.finished_at,
                                      .data = summary_text(review.performance(result.seat))});
    }
}

bool ReviewStore::is_concluded(const Result& result) {
    return !m_workspace.results()
                .attachments({.kind = summary_kind(result.game), .id = result.id})
                .empty();
}

std::vector<ReviewSummary> ReviewStore::summaries(const std::string& game, std::size_t most) {
    std::vector<ReviewSummary> found;
    for (const Attachment& part : m_workspace.results().attachments(
             {.kind = summary_kind(game), .descending = true, .page = {0, most}})) {
        try {
            found.push_back({part.id, part.order, read_summary(part.data)});
        } catch (const Error& failure) {
            write_log(KS_LOG_WARNING, "The review summary of " + part.id + ": " + failure.what());
        }
    }
    return found;
}

void ReviewStore::forget_unfinished(const std::string& id) {
    if (m_workspace.results().list({.id = id}, {}).empty()) {
        m_workspace.results().remove(id);
    }
}

} // namespace kansosen
