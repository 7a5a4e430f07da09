#include "core/backup/adapting.hpp"
#include "core/backup/backup.hpp"
#include "core/backup/backup_file.hpp"
#include "core/backup/carried_attachments.hpp"
#include "core/backup/local_data.hpp"
#include "core/base/identity.hpp"
#include "core/base/logging.hpp"

namespace kansosen {
namespace {

BackupCounts write_backup(const LocalData& data, OpenStore& store, const Path& file,
                          BackupProgress& progress) {
    const Renamer unchanged = [](PluginKind, const std::string& id) {
        check_store_key(id);
        return id;
    };
    if (std::error_code absent;
        !file.has_filename() || std::filesystem::is_directory(file, absent)) {
        throw Error(Text("Cannot write {1}: it is not an ordinary file", to_utf8(file)));
    }
    BackupWriter writer(file, {now_ms(), data.owners()});
    BackupCounts counts;
    data.for_each_entry(store, [&](BackupEntry entry) {
        progress.advance();
        try {
            if (!adapt(entry, store.plugins(), unchanged)) {
                return;
            }
        } catch (const Error& failure) {
            write_log(KS_LOG_WARNING, std::string("Left out of the backup: ") + failure.what());
            ++counts.left_out;
            return;
        }
        writer.write(entry);
        count_in(counts, entry);
    });
    writer.finish();
    return counts;
}

} // namespace

void BackupProgress::advance() {
    if (is_cancelled) {
        throw Error(Text("It was cancelled"));
    }
    ++entries;
}

void back_up(Workspace& workspace, Path file, std::shared_ptr<BackupProgress> progress,
             Recipient& recipient, std::function<void(Answer<BackupCounts>)> then) {
    workspace.store().change(
        recipient,
        [data = LocalData(workspace), file = std::move(file), progress = std::move(progress)](
            OpenStore& store) { return write_backup(data, store, file, *progress); },
        std::move(then));
}

std::optional<Text> remark_on_written(const BackupCounts& written) {
    if (written.left_out == 0) {
        return std::nullopt;
    }
    return Text("Items left out because they are damaged or come from a newer Kansosen: {1}",
                written.left_out);
}

} // namespace kansosen
