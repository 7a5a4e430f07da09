// The attachments that a backup carries. The marks of sharing and what was set aside are not among
// them. Nothing here needs a game's plugin, so moves are compared as texts.
#pragma once

#include "core/backup/backup_counts.hpp"
#include "core/history/attachment_formats.hpp"
#include "core/record/record.hpp"

#include <kansosen/sdk/store.hpp>

#include <span>

namespace kansosen {

enum class Carried { review, grading, variations, notes, import, summary, card, repertoire_line };

// What follows the name in an attachment's kind.
enum class KindScope { none, game, game_and_rules };

struct CarriedKind {
    Carried what;
    const char* name;
    KindScope scope;
    DocumentFormat format;
    std::size_t BackupCounts::*count; // Null for what is only a part of a review.
};

// In the order in which they are written.
std::span<const CarriedKind> carried_kinds();

// Null if it is not carried.
const CarriedKind* carried_kind(std::string_view attachment_kind);

// The rest are for an attachment that is carried. They throw Error for a damaged or newer one.

void check_attachment(const Attachment& attachment);

// Its document, or the first of them.
Json first_document(const Attachment& attachment);

// Its notes or variations. Any other attachment is one item.
std::size_t items_within(const Attachment& attachment);

Record imported_record(const Attachment& import);
std::string import_data(const Json& head, const Record& record);

// Throws InvalidInput unless every store takes it as an id, a kind or a column of a result.
void check_store_key(const std::string& text);

} // namespace kansosen
