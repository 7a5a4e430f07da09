#include "core/backup/carried_attachments.hpp"

#include "core/base/unicode.hpp"
#include "core/record/annotations_json.hpp"

namespace kansosen {
namespace {

constexpr std::array<CarriedKind, 8> all_carried_kinds{{
    {Carried::review, "review", KindScope::none, values_format, &BackupCounts::reviews},
    {Carried::grading, "grading", KindScope::none, grading_format, nullptr},
    {Carried::variations, "variations", KindScope::none, variations_format,
     &BackupCounts::variations},
    {Carried::notes, "notes", KindScope::none, notes_format, &BackupCounts::notes},
    {Carried::import, "import", KindScope::none, import_format, &BackupCounts::imports},
    {Carried::summary, "summary", KindScope::game, summary_format, nullptr},
    {Carried::card, "card", KindScope::game_and_rules, card_format, &BackupCounts::cards},
    {Carried::repertoire_line, "repertoire", KindScope::game_and_rules, repertoire_format,
     &BackupCounts::repertoire_lines},
}};

std::size_t first_line_length(std::string_view data) {
    return std::min(data.find('\n'), data.size());
}

} // namespace

std::span<const CarriedKind> carried_kinds() {
    return all_carried_kinds;
}

const CarriedKind* carried_kind(std::string_view attachment_kind) {
    const std::vector<std::string_view> parts = split(attachment_kind, '/');
    for (const CarriedKind& kind : all_carried_kinds) {
        if (parts.size() == static_cast<std::size_t>(kind.scope) + 1 && parts[0] == kind.name) {
            return &kind;
        }
    }
    return nullptr;
}

void check_attachment(const Attachment& attachment) {
    check_store_key(attachment.id);
    check_store_key(attachment.kind);
    const Json document = first_document(attachment);
    switch (carried_kind(attachment.kind)->what) {
    case Carried::variations:
    case Carried::notes:
        items_within(attachment);
        break;
    case Carried::import:
        integer_field(document, "own_seat", nobody, 1);
        imported_record(attachment);
        break;
    case Carried::repertoire_line:
        integer_field(document, "seat", 0, 1);
        [[fallthrough]];
    case Carried::card:
        text_field(document, "start");
        text_list_field(document, "moves");
        integer_field(document, "streak", 0, 1000);
        break;
    default:
        break;
    }
}

Json first_document(const Attachment& attachment) {
    const CarriedKind& kind = *carried_kind(attachment.kind);
    const std::string_view data = trimmed(attachment.data);
    const bool has_several = kind.what == Carried::review || kind.what == Carried::import;
    return parse_document(has_several ? data.substr(0, first_line_length(data)) : data,
                          kind.format);
}

std::size_t items_within(const Attachment& attachment) {
    switch (carried_kind(attachment.kind)->what) {
    case Carried::variations:
        return text_list_field(first_document(attachment), "lines").size();
    case Carried::notes:
        return comments_field(first_document(attachment)).size();
    default:
        return 1;
    }
}

Record imported_record(const Attachment& import) {
    return read_record(std::string_view(import.data).substr(first_line_length(import.data)));
}

std::string import_data(const Json& head, const Record& record) {
    return json_text(head) + "\n" + write_record(record);
}

void check_store_key(const std::string& text) {
    if (text.size() > KS_MAX_KEY || text.find('\0') != std::string::npos || !is_utf8(text)) {
        throw InvalidInput("\"{1}\" cannot be stored: it is not UTF-8 text of at most {2} bytes",
                           excerpt(text), KS_MAX_KEY);
    }
}

} // namespace kansosen
