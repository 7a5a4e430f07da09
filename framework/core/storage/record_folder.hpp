// Records in a folder, a file each, which another copy of the program may be using too.
#pragma once

#include "core/base/event_queue.hpp"
#include "core/record/record.hpp"
#include "core/storage/reserve.hpp"

#include <set>

namespace kansosen {

class RecordFolder {
public:
    RecordFolder(Path folder, Notify notify);

    // Most recently changed first. Damaged files are set aside, and the user is told of each once.
    std::vector<Record> list();

    // Whether another process has changed or removed the file since `known` was its content. With
    // no `known`, whether there is a file at all.
    [[nodiscard]] bool differs_from(const std::string& id,
                                    const std::optional<Record>& known) const;

    // None if it is not there, or cannot be used.
    [[nodiscard]] std::optional<Record> find(const std::string& id) const;

    // Of every file, whatever it holds.
    [[nodiscard]] std::set<std::string> ids() const;

    // Both throw Error. The reserve is spent only if the file cannot be written otherwise.
    void write(const Record& record, const Reserve* reserve = nullptr) const;
    void remove(const std::string& id) const;

private:
    [[nodiscard]] Path file_of(const std::string& id) const { return m_folder / (id + ".json"); }

    Path m_folder;
    Notify m_notify;
    std::set<std::string> m_reported;
};

} // namespace kansosen
