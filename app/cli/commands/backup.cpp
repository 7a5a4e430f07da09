#include "cli/commands/commands.hpp"
#include "cli/context.hpp"
#include "cli/layout/table.hpp"
#include "cli/parser/parser.hpp"

#include "core/archive/catalogue.hpp"
#include "core/backup/backup.hpp"
#include "core/base/language.hpp"

namespace kansosen::cli {
namespace {

Path backup_path(const std::string& file) {
    if (file == "-" || file.empty()) {
        throw UsageError(localised("A backup needs a file's name, and cannot go through a pipe"));
    }
    return path_from_utf8(file);
}

void print_backup_counts(Context& context, const Text& heading, const BackupCounts& counts) {
    Json object = Json::object();
    std::vector<Row> rows;
    for (const CountedPart& part : counted_parts) {
        object[part.key] = counts.*part.count;
        rows.push_back({localised(part.label), std::to_string(counts.*part.count)});
    }
    object["left_out"] = counts.left_out;
    if (context.wants_json()) {
        context.print_json(object);
    } else {
        context.console().print(heading);
        context.console().print(format_table(rows, "<>"));
    }
}

bool has_archive(const Path& data_folder) try {
    return !archived_files(data_folder).empty();
} catch (const Error&) {
    return true;
}

class BackupCommand final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.required("FILE", m_file, "The backup to write");
        syntax.flag("--replace", m_replaces, "Replace the file if there is one already");
        syntax.examples("backup mine.kansosen-backup");
    }

    void run(Context& context) override {
        const Path file = backup_path(m_file);
        std::error_code absent;
        // Not even a backup: on a new device, "backup" typed for "restore" would lose everything.
        if (!m_replaces && std::filesystem::file_size(file, absent) > 0 && !absent) {
            throw InvalidInput("{1} is there already. Choose another name, or give --replace",
                               m_file);
        }
        BackupCounts written;
        Recipient recipient;
        back_up(context.workspace(), file, std::make_shared<BackupProgress>(), recipient,
                [&](Answer<BackupCounts> counts) { written = counts.get(); });
        print_backup_counts(context, Text("Written to {1}:", m_file), written);
        if (const std::optional<Text> remark = remark_on_written(written)) {
            context.console().tell(*remark);
        }
        if (has_archive(context.workspace().data_folder())) {
            context.console().tell(Text("The archive is not in the backup. Keep the files of games "
                                        "that you added to it"));
        }
    }

private:
    std::string m_file;
    bool m_replaces = false;
};

class RestoreCommand final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.required("FILE", m_file, "A backup from the app or from the command backup");
        syntax.examples("restore mine.kansosen-backup");
    }

    void run(Context& context) override {
        const auto progress = std::make_shared<BackupProgress>();
        Restored restored;
        Recipient recipient;
        restore(context.workspace(), check_backup(backup_at(backup_path(m_file)), *progress),
                progress, recipient, [&](const Restored& outcome) { restored = outcome; });
        print_backup_counts(context, Text("Added from {1}:", m_file), restored.added);
        for (const Text& remark : restored.remarks) {
            context.console().tell(remark);
        }
        if (restored.failure) {
            context.console().fail(*restored.failure);
        }
    }

private:
    std::string m_file;
};

} // namespace

NamedCommand backup_command() {
    return {"backup", translatable("Write your games, progress and settings to one file"),
            std::make_unique<BackupCommand>()};
}

NamedCommand restore_command() {
    return {"restore", translatable("Add what a backup has, keeping what is here"),
            std::make_unique<RestoreCommand>()};
}

} // namespace kansosen::cli
