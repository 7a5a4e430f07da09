#include "core/backup/entry.hpp"

#include "core/backup/carried_attachments.hpp"

namespace kansosen {

void count_in(BackupCounts& counts, const BackupEntry& entry) {
    std::visit(
        EntryCases{
            [&](const PreferenceFile::Values& settings) { counts.settings += settings.size(); },
            [&](const CourseProgress::Done& done) {
                for (const auto& [game, lessons] : done) {
                    counts.lessons += lessons.size();
                }
            },
            [&](const PuzzleProgress::Standings& games) { counts.puzzle_ratings += games.size(); },
            [&](const Record& record) { ++(record.ending ? counts.results : counts.saves); },
            [&](const BackedResult&) { ++counts.results; },
            [&](const Attachment& attachment) {
                const CarriedKind& kind = *carried_kind(attachment.kind);
                if (kind.count != nullptr) {
                    counts.*kind.count += items_within(attachment);
                }
            }},
        entry);
}

} // namespace kansosen
