#include "core/backup/attachment_merger.hpp"

#include "core/backup/annotation_merging.hpp"
#include "core/base/unicode.hpp"
#include "core/history/repertoire.hpp"
#include "core/practice/practice.hpp"
#include "core/record/annotations_json.hpp"

namespace kansosen {
namespace {

// When a card or a line was last answered or made, which its due time and its streak give away.
std::int64_t last_practised(const Attachment& scheduled) {
    const auto streak = integer_field(first_document(scheduled), "streak", 0, 1000);
    return std::max<std::int64_t>(scheduled.order, 0) - rest_for(static_cast<int>(streak));
}

// Whether the same analyst has valued more of the game. A line is a position.
bool is_fuller_review(const Attachment& review, const Attachment& than) {
    const auto source = [](const Attachment& one) {
        const Json first = first_document(one);
        return std::array{first.value("analyst", Json()), first.value("analyst_version", Json()),
                          first.value("work", Json())};
    };
    return std::ranges::count(review.data, '\n') > std::ranges::count(than.data, '\n') &&
           source(review) == source(than);
}

Attachment with_field(Attachment attachment, const char* key, Json value) {
    Json document = first_document(attachment);
    document[key] = std::move(value);
    attachment.data = json_text(document);
    return attachment;
}

// The reason why it cannot be used: KS_UNSUPPORTED if it is newer. KS_OK if it can.
ks_status state_of(const Attachment& attachment) try {
    check_attachment(attachment);
    return KS_OK;
} catch (const Error& failure) {
    return failure.status();
}

} // namespace

void AttachmentMerger::merge(Attachment arriving) {
    const Carried what = carried_kind(arriving.kind)->what;
    arriving.id = m_games.local_id(arriving.id);
    const std::vector<Attachment> stored =
        m_store.results().attachments({.kind = arriving.kind, .id = arriving.id});
    if (!stored.empty() && stored.front() == arriving) {
        return;
    }
    const ks_status state = stored.empty() ? KS_INVALID : state_of(stored.front());
    if (state == KS_OK) {
        merge_with(stored.front(), arriving);
    } else if (state == KS_UNSUPPORTED) {
        ++m_added.left_out;
    } else if (what == Carried::repertoire_line) {
        add_line(std::move(arriving));
    } else if (what == Carried::notes && m_full_of_variations.contains(arriving.id)) {
        m_added.left_out += items_within(arriving);
    } else {
        add(arriving);
    }
}

void AttachmentMerger::merge_with(const Attachment& local, const Attachment& arriving) {
    switch (carried_kind(local.kind)->what) {
    case Carried::review:
        if (is_fuller_review(arriving, local)) {
            add(arriving);
        }
        break;
    case Carried::card:
    case Carried::repertoire_line:
        if (last_practised(arriving) > last_practised(local)) {
            add(arriving);
        }
        break;
    case Carried::variations:
        merge_variations(local, text_list_field(first_document(arriving), "lines"));
        break;
    case Carried::notes:
        merge_notes(local, arriving);
        break;
    case Carried::import:
        merge_import(local, arriving);
        break;
    case Carried::grading:
    case Carried::summary:
        break;
    }
}

void AttachmentMerger::merge_variations(const Attachment& local,
                                        const std::vector<std::string>& arriving) {
    std::vector<std::string> lines = text_list_field(first_document(local), "lines");
    const JoinCounts counts = join_variations(lines, arriving);
    if (counts.added > 0) {
        write(with_field(local, "lines", lines));
    }
    if (counts.left_out > 0) {
        m_full_of_variations.insert(local.id); // A note on a new move might need one more.
    }
    m_added.variations += counts.added;
    m_added.left_out += counts.left_out;
}

void AttachmentMerger::merge_notes(const Attachment& local, const Attachment& arriving) {
    Comments notes = comments_field(first_document(local));
    const JoinCounts counts = join_notes(notes, comments_field(first_document(arriving)),
                                         !m_full_of_variations.contains(local.id));
    if (counts.added > 0) {
        write(with_field(local, "comments", comments_json(notes)));
    }
    m_added.notes += counts.added;
    m_added.left_out += counts.left_out;
}

void AttachmentMerger::merge_import(const Attachment& local, const Attachment& arriving) {
    const Record record = imported_record(local);
    if (const Json claim = first_document(arriving);
        first_document(local).at("own_seat") == nobody && claim.at("own_seat") != nobody) {
        Attachment claimed = local;
        claimed.data = import_data(claim, record);
        add(claimed);
    }
    // A study may have another main line on each device.
    if (const Record other = imported_record(arriving); !begins_with(record.moves, other.moves)) {
        Json none = new_document(variations_format);
        none["lines"] = Json::array();
        const Attachment empty{.id = local.id, .kind = "variations", .data = json_text(none)};
        merge_variations(usable(empty.id, empty.kind).value_or(empty), {join(other.moves, " ")});
    }
}

// The same line may have been added on both devices, and then has two ids.
void AttachmentMerger::add_line(Attachment arriving) {
    KnownRepertoire& known = repertoire(arriving.kind);
    const KnownLine line = known_line(arriving);
    bool is_within_another = false;
    for (const KnownLine& kept : known.lines) {
        if (kept.side == line.side && kept.moves == line.moves) {
            arriving.id = kept.id;
            return merge_with(usable(kept.id, arriving.kind).value_or(arriving), arriving);
        }
        is_within_another =
            is_within_another || (kept.side == line.side && begins_with(kept.moves, line.moves));
    }
    if (is_within_another) {
        return;
    }
    if (known.size >= Repertoire::most_lines) {
        ++m_added.left_out;
        return;
    }
    add(arriving);
    ++known.size;
}

AttachmentMerger::KnownLine AttachmentMerger::known_line(const Attachment& line) {
    const Json document = first_document(line);
    return {line.id, json_text(document.at("seat")) + text_field(document, "start"),
            text_list_field(document, "moves")};
}

AttachmentMerger::KnownRepertoire& AttachmentMerger::repertoire(const std::string& kind) {
    const auto [known, is_new] = m_repertoires.try_emplace(kind);
    if (is_new) {
        for (const Attachment& line : m_store.results().attachments({.kind = kind})) {
            if (state_of(line) == KS_OK) {
                known->second.lines.push_back(known_line(line));
                ++known->second.size;
            }
        }
    }
    return known->second;
}

std::optional<Attachment> AttachmentMerger::usable(const std::string& id, const std::string& kind) {
    const std::vector<Attachment> stored = m_store.results().attachments({.kind = kind, .id = id});
    return !stored.empty() && state_of(stored.front()) == KS_OK ? std::optional(stored.front())
                                                                : std::nullopt;
}

void AttachmentMerger::add(const Attachment& attachment) {
    write(attachment);
    count_in(m_added, attachment);
}

// By the store's one policy, which sets a damaged one aside and never replaces a newer one.
void AttachmentMerger::write(const Attachment& attachment) {
    m_store.attachments().reopen_game(attachment.id);
    m_store.attachments().write(
        {attachment.kind, Text("Something that the backup also has"), &check_attachment},
        attachment);
}

} // namespace kansosen
