#include "core/backup/backup_file.hpp"

#include "core/base/unicode.hpp"
#include "core/record/json_document.hpp"

#include <utility>

namespace kansosen {
namespace {

constexpr DocumentFormat backup_format{"kansosen-backup", 1};
constexpr std::int64_t latest_time = 253'402'300'799'999; // The end of the year 9999.

void check_entry_count(std::size_t entries) {
    constexpr std::size_t most_entries = 2'000'000;
    if (entries > most_entries) {
        throw InvalidInput("It has more than the limit of {1} entries", most_entries);
    }
}

struct WrittenEntry {
    Json head;
    std::string content;
};

WrittenEntry written_result(const Result& result) {
    return {{{"type", "result"},
             {"id", result.id},
             {"game", result.game},
             {"variant", result.variant},
             {"ai", result.ai},
             {"ai_version", result.ai_version},
             {"level", result.level},
             {"mode", result.mode},
             {"seat", result.seat},
             {"verdict", result.verdict},
             {"help", result.help},
             {"finished_at", result.finished_at}},
            result.record};
}

WrittenEntry written_entry(const BackupEntry& entry) {
    const auto plain = [](const char* type, std::string content) {
        return WrittenEntry{Json::object({{"type", type}}), std::move(content)};
    };
    return std::visit(
        EntryCases{
            [&](const PreferenceFile::Values& settings) {
                return plain("settings", json_text(Json::object({{"values", settings}})));
            },
            [&](const CourseProgress::Done& done) { return plain("lessons", lessons_text(done)); },
            [&](const PuzzleProgress::Standings& standings) {
                return plain("puzzles", standings_text(standings));
            },
            [&](const Record& record) { return plain("game", write_record(record)); },
            [](const BackedResult& backed) { return written_result(backed.result); },
            [](const Attachment& attachment) {
                return WrittenEntry{{{"type", "attachment"},
                                     {"id", attachment.id},
                                     {"kind", attachment.kind},
                                     {"version", attachment.version},
                                     {"order", attachment.order}},
                                    attachment.data};
            }},
        entry);
}

std::uint32_t unsigned_field(const Json& head, const char* key) {
    return static_cast<std::uint32_t>(integer_field(head, key, 0, UINT32_MAX));
}

std::int32_t signed_field(const Json& head, const char* key) {
    return static_cast<std::int32_t>(integer_field(head, key, INT32_MIN, INT32_MAX));
}

Result result_from(const Json& head, std::string record) {
    return {.id = text_field(head, "id"),
            .game = text_field(head, "game"),
            .variant = text_field(head, "variant"),
            .ai = text_field(head, "ai"),
            .ai_version = text_field(head, "ai_version"),
            .level = unsigned_field(head, "level"),
            .mode = signed_field(head, "mode"),
            .seat = signed_field(head, "seat"),
            .verdict = signed_field(head, "verdict"),
            .help = unsigned_field(head, "help"),
            .finished_at = integer_field(head, "finished_at", INT64_MIN, INT64_MAX),
            .record = std::move(record)};
}

BackupEntry entry_from(const Json& head, std::string content) {
    const std::string type = text_field(head, "type");
    if (type == "result") {
        return BackedResult{result_from(head, std::move(content))};
    }
    if (type == "attachment") {
        return Attachment{text_field(head, "id"), text_field(head, "kind"),
                          unsigned_field(head, "version"),
                          integer_field(head, "order", INT64_MIN, INT64_MAX), std::move(content)};
    }
    if (type == "game") {
        return read_record(content);
    }
    if (type == "settings") {
        return text_map_field(parse_within_limits(content), "values");
    }
    if (type == "lessons") {
        return parse_lessons(content);
    }
    if (type == "puzzles") {
        return parse_standings(content);
    }
    throw bad_field("type");
}

std::set<std::string> text_set_field(const Json& object, const char* key) {
    const std::vector<std::string> texts = text_list_field(object, key);
    return {texts.begin(), texts.end()};
}

} // namespace

BackupWriter::BackupWriter(Path file, const BackupHeading& heading) : m_packer(std::move(file)) {
    Json document = new_document(backup_format);
    document["release"] = KANSOSEN_VERSION;
    document["made_at"] = std::clamp<std::int64_t>(heading.made_at, 0, latest_time);
    document["bundled_ids"] = heading.owners.bundled;
    document["own_ids"] = heading.owners.own;
    m_packer.write(json_text(document) + "\n");
}

void BackupWriter::write(const BackupEntry& entry) {
    check_entry_count(++m_entries);
    WrittenEntry written = written_entry(entry);
    written.head["bytes"] = written.content.size();
    m_packer.write(json_text(written.head) + "\n");
    m_packer.write(written.content);
    m_packer.write("\n");
}

void BackupWriter::finish() {
    m_packer.write(json_text({{"type", "end"}, {"entries", m_entries}}) + "\n");
    m_packer.finish();
}

BackupReader::BackupReader(const BackupSource& source) : m_unpacker(source.open()) {
    const Json document = parse_document(m_unpacker.line(max_document_bytes), backup_format);
    m_heading = {integer_field(document, "made_at", 0, latest_time),
                 {text_set_field(document, "bundled_ids"), text_set_field(document, "own_ids")}};
}

std::optional<BackupEntry> BackupReader::next() {
    const Json head = parse_within_limits(m_unpacker.line(max_document_bytes));
    if (text_field(head, "type") == "end") {
        const auto count = static_cast<std::int64_t>(m_entries);
        integer_field(head, "entries", count, count);
        m_unpacker.expect_end();
        return std::nullopt;
    }
    check_entry_count(++m_entries);
    const std::int64_t length = integer_field(head, "bytes", 0, INT64_MAX);
    if (std::cmp_greater(length, KS_MAX_PAYLOAD)) {
        throw InvalidInput("It has an entry that is larger than the limit of {1} MB",
                           KS_MAX_PAYLOAD / 1'048'576);
    }
    std::string content = m_unpacker.bytes(static_cast<std::size_t>(length));
    if (m_unpacker.bytes(1) != "\n") {
        throw bad_field("bytes");
    }
    return entry_from(head, std::move(content));
}

} // namespace kansosen
