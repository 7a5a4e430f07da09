#include "core/history/review_store.hpp"

#include "core/analysis/values_json.hpp"
#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/history/attachment_formats.hpp"
#include "core/history/standing.hpp"
#include "core/record/annotations_json.hpp"

namespace kansosen {
namespace {

constexpr const char* notes_name = "notes";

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

// A move that has since been taken back comes back as a variation, and keeps its comment.
AttachmentKind notes_kind(Variations& found) {
    return {notes_name, Text("A game's notes"), [&found](const Attachment& stored) {
                found.add_comments(comments_field(parse_document(stored.data, notes_format)));
            }};
}

} // namespace

bool has_comments(OpenStore& store, const std::string& id) {
    return !store.results().attachments({.kind = notes_name, .id = id}).empty();
}

StoredReview ReviewStore::load() {
    StoredReview stored;
    m_store.attachments().reopen_game(m_match.record().id);
    m_store.attachments().read(values_kind(m_match.game(), stored), {.id = m_match.record().id});
    m_store.attachments().read(grading_kind(stored), {.id = m_match.record().id});
    const Variations tree = load_variations();
    stored.variations = tree.lines();
    stored.comments = tree.comments();
    return stored;
}

Variations ReviewStore::load_variations() {
    Variations variations(m_match.line());
    if (!m_store.attachments().read(variations_kind(variations), {.id = m_match.record().id})) {
        save_variations(variations);
    }
    if (!m_store.attachments().read(notes_kind(variations), {.id = m_match.record().id})) {
        save_comments(variations.comments());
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
    const std::size_t comment_count = variations.comments().size();
    variations.remove(variations.index_of(line));
    if (variations.comments().size() != comment_count) {
        save_comments(variations.comments());
    }
    save_variations(variations);
}

void ReviewStore::promote_variation(const LineOfPlay& line) {
    Variations variations = load_variations();
    variations.promote(variations.index_of(line));
    save_variations(variations);
}

void ReviewStore::set_comment(const LineOfPlay& line, std::string_view text) {
    Variations variations = load_variations();
    variations.set_comment(line, text);
    save_comments(variations.comments());
}

void ReviewStore::add_comments(const Comments& more) {
    Variations variations = load_variations();
    try {
        variations.add_comments(more);
    } catch (const InvalidInput& failure) {
        m_store.notify()(message_of(failure));
    }
    save_comments(variations.comments());
}

void ReviewStore::save_comments(const Comments& comments) {
    Json document = new_document(notes_format);
    document["comments"] = comments_json(comments);
    Variations replaced(m_match.line());
    m_store.attachments().write(notes_kind(replaced),
                                {.id = m_match.record().id, .data = json_text(document)});
}

void ReviewStore::save_variations(const Variations& variations) {
    Json document = new_document(variations_format);
    Json& lines = document["lines"] = Json::array();
    if (is_study(m_match.record())) {
        // It may be opened again from its bare position, and this line is then a variation.
        lines.push_back(join(m_match.record().moves, " "));
    }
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
