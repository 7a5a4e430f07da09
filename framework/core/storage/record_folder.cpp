#include "core/storage/record_folder.hpp"

#include "core/base/encoding.hpp"
#include "core/base/files.hpp"
#include "core/record/json_document.hpp"
#include "core/storage/stored_file.hpp"

namespace kansosen {

RecordFolder::RecordFolder(Path folder, Notify notify)
    : m_folder(std::move(folder)), m_notify(std::move(notify)) {}

std::vector<Record> RecordFolder::list() {
    const Notify notify_once = [this](const std::string& message) {
        if (m_reported.insert(message).second) {
            m_notify(message);
        }
    };
    std::vector<Record> records;
    for (const Path& path : files_in(m_folder, ".json")) {
        const auto parse = [&](const std::string& content) {
            Record record = read_record(decode_text(content));
            if (path != file_of(record.id)) {
                throw Error(Text("Its name should be {1}.json", record.id));
            }
            records.push_back(std::move(record));
        };
        read_stored_file(path, parse, notify_once);
    }
    std::ranges::stable_sort(records, std::greater(), &Record::updated_at);
    return records;
}

bool RecordFolder::differs_from(const std::string& id, const std::optional<Record>& known) const {
    try {
        const auto content = read_file_if_present(file_of(id), max_document_bytes);
        if (!content) {
            // If the whole folder is out of reach, that is for write() to report.
            std::error_code unreachable;
            return known && std::filesystem::is_directory(m_folder, unreachable);
        }
        return read_record(decode_text(*content)) != known;
    } catch (const Error&) {
        return true;
    }
}

std::optional<Record> RecordFolder::find(const std::string& id) const try {
    return read_record(decode_text(read_file(file_of(id), max_document_bytes)));
} catch (const Error&) {
    return std::nullopt;
}

std::set<std::string> RecordFolder::ids() const {
    std::set<std::string> found;
    for (const Path& path : files_in(m_folder, ".json")) {
        found.insert(to_utf8(path.stem()));
    }
    return found;
}

void RecordFolder::write(const Record& record, const Reserve* reserve) const {
    const std::string content = write_record(record) + "\n";
    try {
        write_file_atomically(file_of(record.id), content);
    } catch (const Error&) {
        if (reserve == nullptr || !reserve->spend_on(file_of(record.id), content)) {
            throw;
        }
    }
}

void RecordFolder::remove(const std::string& id) const {
    std::error_code cause;
    if (std::filesystem::exists(file_of(id), cause) &&
        !std::filesystem::remove(file_of(id), cause) && cause) {
        throw Error(Text("Cannot remove {1}: {2}", to_utf8(file_of(id)), cause.message()),
                    KS_UNAVAILABLE);
    }
}

} // namespace kansosen
