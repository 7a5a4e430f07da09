#include "core/history/review_store.hpp"

#include "core/analysis/values_json.hpp"
#include "core/base/unicode.hpp"

namespace kansosen {
namespace {

constexpr DocumentFormat values_format{"kansosen-review", 2};
constexpr DocumentFormat grading_format{"kansosen-grading", 1};
constexpr DocumentFormat variations_format{"kansosen-variations", 1};

// A document a line, so that a long game stays within a document's limits. Values that name no
// source cannot be trusted, and are asked for again.
AttachmentKind values_kind(const Game& game, StoredReview& found) {
    return {"review", Text("A saved review"), [&game, &found](const Attachment& stored) {
                for (const std::string_view line : split(trimmed(stored.data), '\n')) {
                    const Json item = parse_document(line, values_format);
                    const Source source = read_source(item);
                    if (source != Source() && (found.findings.empty() || source == found.source)) {
                        const Position position = game.parse(text_field(item, "position"));
                        Findings findings = read_findings(item, position);
                        found.source = source;
                        found.findings[position.text()] = std::move(findings);
                    }
                }
            }};
}

AttachmentKind grading_kind(StoredReview& found) {
    return {"grading", Text("A saved review"), [&found](const Attachment& stored) {
                found.first_graded = integer_field(parse_document(stored.data, grading_format),
                                                   "from_ply", 0, KS_MAX_PLIES);
            }};
}

AttachmentKind variations_kind(Variations& found) {
    return {"variations", Text("A list of variations"), [&found](const Attachment& stored) {
                for (const std::string& moves :
                     text_list_field(parse_document(stored.data, variations_format), "lines")) {
                    LineOfPlay line = found.game().up_to(0);
                    for (const std::string_view move : split_words(moves)) {
                        line.play(move);
                    }
                    found.follow(line);
                }
            }};
}

} // namespace

StoredReview ReviewStore::load() {
    StoredReview stored;
    m_store.attachments().reopen_game(m_match.record().id);
    m_store.attachments().read(values_kind(m_match.game(), stored), {.id = m_match.record().id});
    m_store.attachments().read(grading_kind(stored), {.id = m_match.record().id});
    stored.variations = load_variations().lines();
    return stored;
}

Variations ReviewStore::load_variations() {
    Variations variations(m_match.line());
    if (!m_store.attachments().read(variations_kind(variations), {.id = m_match.record().id})) {
        save_variations(variations);
    }
    return variations;
}

void ReviewStore::save_findings(const Source& source, const PositionFindings& findings) {
    std::string data;
    for (const auto& [text, found] : findings) {
        Json item = new_document(values_format);
        put_source(item, source);
        item["position"] = text;
        put_findings(item, Position::parse(m_match.game().table(), text), found);
        const std::string line = json_text(item) + "\n";
        // What does not fit is simply analysed again.
        if (line.size() <= max_document_bytes &&
            std::cmp_less_equal(data.size() + line.size(), KS_MAX_PAYLOAD)) {
            data += line;
        }
    }
    if (!data.empty()) {
        StoredReview replaced;
        m_store.attachments().write(values_kind(m_match.game(), replaced),
                                    {.id = m_match.record().id, .data = data});
    }
}

void ReviewStore::save_first_graded(std::size_t ply) {
    Json document = new_document(grading_format);
    document["from_ply"] = ply;
    StoredReview replaced;
    m_store.attachments().write(grading_kind(replaced),
                                {.id = m_match.record().id, .data = json_text(document)});
}

void ReviewStore::add_variations(const std::vector<LineOfPlay>& lines) {
    Variations variations = load_variations();
    bool has_added = false;
    for (const LineOfPlay& line : lines) {
        has_added = has_added || !variations.has(line);
        variations.follow(line);
    }
    if (has_added) {
        save_variations(variations);
    }
}

void ReviewStore::remove_variation(const LineOfPlay& line) {
    Variations variations = load_variations();
    const std::vector<LineOfPlay>& lines = variations.lines();
    variations.remove(static_cast<std::size_t>(
        std::ranges::find(lines, line.move_texts(), &LineOfPlay::move_texts) - lines.begin()));
    save_variations(variations);
}

void ReviewStore::save_variations(const Variations& variations) {
    Json document = new_document(variations_format);
    Json& lines = document["lines"] = Json::array();
    for (const LineOfPlay& line : variations.lines()) {
        lines.push_back(join(line.move_texts(), " "));
    }
    const std::string data = json_text(document);
    if (data.size() > max_document_bytes) {
        throw InvalidInput("Its variations pass the limit of {1} KB", max_document_bytes / 1024);
    }
    Variations replaced(m_match.line());
    m_store.attachments().write(variations_kind(replaced),
                                {.id = m_match.record().id, .data = data});
}

} // namespace kansosen
