// A data folder that is backed up and restored, and what the tests put into one.
#pragma once

#include "framework/core/sitting.hpp"
#include "support/catch.hpp"

#include "core/backup/backup.hpp"
#include "core/backup/packing.hpp"
#include "core/base/identity.hpp"
#include "core/history/review_store.hpp"
#include "core/history/standing.hpp"

namespace kansosen::test {

inline BackupCounts back_up_now(Workspace& workspace, const Path& file) {
    BackupCounts written;
    Recipient recipient;
    back_up(workspace, file, std::make_shared<BackupProgress>(), recipient,
            [&](auto counts) { written = counts.get(); });
    return written;
}

inline Restored restore_now(Workspace& workspace, const Path& file) {
    const auto progress = std::make_shared<BackupProgress>();
    Restored restored;
    Recipient recipient;
    restore(workspace, check_backup(backup_at(file), *progress), progress, recipient,
            [&](const Restored& outcome) { restored = outcome; });
    return restored;
}

// "results 1, notes 2".
inline std::string counts_text(const BackupCounts& counts) {
    std::vector<std::string> parts;
    for (const CountedPart& part : counted_parts) {
        if (counts.*part.count > 0) {
            parts.push_back(part.key + (" " + std::to_string(counts.*part.count)));
        }
    }
    if (counts.left_out > 0) {
        parts.push_back("left_out " + std::to_string(counts.left_out));
    }
    return join(parts, ", ");
}

// All that a backup has, but for its end.
inline std::string unpacked_backup(const Path& file) {
    Unpacker unpacker(backup_at(file).open());
    std::string text;
    for (std::string line; !line.starts_with(R"({"type":"end")"); line = unpacker.line(1U << 20U)) {
        text += line + "\n";
    }
    return text;
}

struct DeviceFolder {
    explicit DeviceFolder(const std::function<void(const Path&)>& prepare) {
        prepare(folder.path());
    }

    TemporaryFolder folder;
};

struct Device : DeviceFolder, Sitting {
    Device() : Device([](const Path&) {}) {}

    // `prepare` fills the folder before the first start.
    explicit Device(const std::function<void(const Path&)>& prepare)
        : DeviceFolder(prepare), Sitting(folder.path()) {}

    [[nodiscard]] Path file() const { return folder / "mine.kansosen-backup"; }
    std::string back_up() { return counts_text(back_up_now(workspace, file())); }

    // What it has added from the other's backup.
    std::string take_from(Device& other) {
        other.back_up();
        const Restored restored = restore_now(workspace, other.file());
        REQUIRE(restored.failure.value_or(Text()).english().empty());
        keeper.recover();
        return counts_text(restored.added);
    }

    // As playing would, but with the record's own times.
    void put(const Record& record) {
        const RecordFolder saves(folder / "games", messages.notify());
        if (record.ending) {
            store().results().append(result_of(workspace.plugins().game(record.game), record));
            saves.remove(record.id);
        } else {
            saves.write(record);
        }
    }

    // Saved and then finished ones.
    std::vector<Record> games() {
        std::vector<Record> records = unfinished();
        for (const Result& result : results()) {
            records.push_back(read_record(result.record));
            REQUIRE(records.back().id == result.id);
        }
        return records;
    }

    void write_note(const Record& record, const std::string& text) {
        const Match match(othello(), record);
        ReviewStore(store(), match).set_comment(match.line().up_to(0), text);
    }

    std::string note(const Record& record) {
        const Match match(othello(), record);
        return ReviewStore(store(), match).load().comments[{}];
    }
};

inline Record played_on(Record record, const std::string& moves, std::int64_t time) {
    record.moves = othello_line(moves).move_texts();
    record.updated_at = time;
    return record;
}

inline Record resigned(Record record, std::int64_t time) {
    record.updated_at = time;
    record.ending = Ending{.kind = Ending::Kind::resigned, .winner = 1, .time = time};
    return record;
}

inline Record begun_game(const std::string& moves, const std::string& ai = "random") {
    Record record = othello_match(moves, white_is(ai)).record();
    record.started_at = record.updated_at = 1;
    return record;
}

} // namespace kansosen::test
