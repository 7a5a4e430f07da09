#include "core/backup/adapting.hpp"
#include "core/backup/attachment_merger.hpp"
#include "core/backup/backup.hpp"
#include "core/backup/backup_file.hpp"
#include "core/backup/file_merger.hpp"
#include "core/backup/local_data.hpp"
#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/loading/bundled_ids.hpp"

namespace kansosen {
namespace {

Renamer noting_ids_in(std::set<std::string>& ids) {
    return [&ids](PluginKind kind, const std::string& id) {
        check_store_key(id);
        ids.insert(kind_and_id(kind, id));
        return id;
    };
}

Renamer following(const IdPlan& plan) {
    return [&plan](PluginKind kind, const std::string& id) {
        const auto planned = plan.renamed.find(kind_and_id(kind, id));
        if (planned == plan.renamed.end()) {
            throw Error(Text("The file has changed since it was checked"));
        }
        return planned->second.substr(planned->second.find('/') + 1);
    };
}

std::set<std::string> ids_in_use(const LocalData& data, OpenStore& store,
                                 BackupProgress& progress) {
    std::set<std::string> ids = data.added_ids();
    const Renamer note = noting_ids_in(ids);
    data.for_each_entry(store, [&](BackupEntry entry) {
        progress.advance();
        progress.entries = 0; // These are not the backup's.
        try {
            adapt(entry, store.plugins(), note);
        } catch (const Error&) {
            // What cannot be read is mixed with nothing.
        }
    });
    return ids;
}

void survey(CheckedBackup& backup, BackupProgress& progress) {
    constexpr std::size_t most_ids = 1000;
    const Registry no_plugins;
    const Renamer note = noting_ids_in(backup.used_ids);
    BackupReader reader(backup.source);
    backup.made_at = reader.heading().made_at;
    backup.owners = reader.heading().owners;
    while (std::optional<BackupEntry> entry = reader.next()) {
        progress.advance();
        ++backup.entries;
        // Without their plugins, games' options would be dropped before they were counted.
        const bool is_settings = std::holds_alternative<PreferenceFile::Values>(*entry);
        if (is_settings) {
            count_in(backup.counts, *entry);
        }
        if (adapt(*entry, no_plugins, note) && !is_settings) {
            count_in(backup.counts, *entry);
        }
        if (backup.used_ids.size() > most_ids) {
            throw InvalidInput("It names more than the limit of {1} games and AIs", most_ids);
        }
    }
}

// The checksum comes last, so damage first shows as some other fault, even as a newer release's
// format. Throws Error if the bytes are not as they were written.
void check_packing(const BackupSource& source, const BackupProgress& progress) {
    Unpacker unpacker(source.open());
    while (!progress.is_cancelled && unpacker.skip()) {
    }
}

// Each step runs after the one before, on the store's thread or the owner's.
struct Restoration {
    CheckedBackup backup;
    std::shared_ptr<BackupProgress> progress;
    LocalData data;
    IdPlan plan{};
    Restored restored{};

    template <class Step> void attempt(Step step) {
        try {
            if (!restored.failure) {
                step();
            }
        } catch (const std::exception& failure) {
            restored.failure = Text("Restoring has stopped. {1}. Nothing is lost, and restoring "
                                    "again adds the rest",
                                    message_of(failure));
        }
    }

    void settle_ids(OpenStore& store) {
        std::optional<std::set<std::string>> in_use;
        const auto is_in_use = [&](const std::string& id) {
            if (!in_use) {
                in_use = ids_in_use(data, store, *progress);
            }
            return in_use->contains(id);
        };
        IdPlan planned = plan_ids(backup.used_ids, backup.owners, data.owners(), is_in_use);
        FileMerger(data.folder(), store.notify(), restored.added).settle(planned.settled);
        plan = std::move(planned);
    }

    void merge(OpenStore& store) {
        FileMerger files(data.folder(), store.notify(), restored.added);
        GameMerger games(data.folder(), store, restored.added);
        AttachmentMerger attachments(store, games, restored.added);
        const EntryCases merge_one{
            [&](Record& record) { games.merge(std::move(record)); },
            [&](BackedResult& result) { games.merge(std::move(result)); },
            [&](Attachment& attachment) { attachments.merge(std::move(attachment)); },
            [&](auto& by_key) { files.merge(by_key); }};
        const Renamer rename = following(plan);
        BackupReader reader(backup.source);
        while (std::optional<BackupEntry> entry = reader.next()) {
            progress->advance();
            if (adapt(*entry, store.plugins(), rename)) {
                std::visit(merge_one, *entry);
            }
        }
    }

    void remark() {
        const auto name = [](const std::string& id) {
            return excerpt(id.substr(id.find('/') + 1));
        };
        for (const std::string& id : plan.settled.own) {
            restored.remarks.emplace_back(
                translatable("The id \"{1}\" now belongs to your own plugin. A bundled one with "
                             "that id is offered as \"{2}\""),
                name(id), renamed_id(name(id)));
        }
        for (const std::string& id : plan.kept_apart) {
            restored.remarks.emplace_back(
                translatable(
                    "The id \"{1}\" belongs to a bundled plugin here, so the data of your own "
                    "plugin with that id is kept apart. It goes into your backups"),
                name(id));
        }
        if (restored.added.left_out > 0) {
            restored.remarks.emplace_back(
                translatable(
                    "Items that are only in the backup, because they would pass a limit here or "
                    "replace what a newer Kansosen wrote: {1}"),
                restored.added.left_out);
        }
    }
};

// Runs the step on the store's thread, and `then` once the preferences have taken in its changes.
void take_step(Workspace& workspace, const std::shared_ptr<Restoration>& job,
               void (Restoration::*step)(OpenStore&), Recipient& recipient,
               std::function<void()> then) {
    workspace.store().change(
        recipient, [job, step](OpenStore& store) { job->attempt([&] { ((*job).*step)(store); }); },
        [&workspace, &recipient, then = std::move(then)](const Answer<void>&) {
            workspace.preferences().reload(recipient, then);
        });
}

} // namespace

CheckedBackup check_backup(BackupSource source, BackupProgress& progress) {
    CheckedBackup backup{.source = std::move(source)};
    try {
        try {
            survey(backup, progress);
        } catch (const Error&) {
            check_packing(backup.source, progress);
            throw;
        }
    } catch (const Error& failure) {
        throw Error(Text("{1} cannot be restored, and nothing was changed. {2}", backup.source.name,
                         failure.cause()),
                    failure.status());
    }
    return backup;
}

void restore(Workspace& workspace, CheckedBackup backup, std::shared_ptr<BackupProgress> progress,
             Recipient& recipient, std::function<void(const Restored&)> then) {
    progress->entries = 0;
    const auto job = std::make_shared<Restoration>(
        Restoration{std::move(backup), std::move(progress), LocalData(workspace)});
    const auto finish = [job, then = std::move(then)] {
        job->remark();
        then(job->restored);
    };
    take_step(workspace, job, &Restoration::settle_ids, recipient,
              [&workspace, &recipient, job, finish] {
                  // A bundled game must have given up its id before it could meet the user's data.
                  if (!job->plan.settled.own.empty()) {
                      job->attempt([&] { workspace.libraries().rescan(); });
                  }
                  take_step(workspace, job, &Restoration::merge, recipient, finish);
              });
}

} // namespace kansosen
