// Merges a backup's reviews, notes, imports, cards and repertoire lines into the store.
#pragma once

#include "core/backup/carried_attachments.hpp"
#include "core/backup/game_merger.hpp"

namespace kansosen {

// On the store's thread. Anything may throw Error.
class AttachmentMerger {
public:
    // `games` has had the backup's games, and so knows their ids here.
    AttachmentMerger(OpenStore& store, const GameMerger& games, BackupCounts& added)
        : m_store(store), m_games(games), m_added(added) {}

    // For one that has been adapted.
    void merge(Attachment arriving);

private:
    struct KnownLine {
        std::string id;
        std::string side; // The seat and the start.
        std::vector<std::string> moves;
    };

    struct KnownRepertoire {
        std::vector<KnownLine> lines{}; // As before the restore.
        std::size_t size = 0;           // With those that it has added.
    };

    static KnownLine known_line(const Attachment& line);

    void merge_with(const Attachment& local, const Attachment& arriving);
    void merge_variations(const Attachment& local, const std::vector<std::string>& arriving);
    void merge_notes(const Attachment& local, const Attachment& arriving);
    void merge_import(const Attachment& local, const Attachment& arriving);
    void add_line(Attachment arriving);
    KnownRepertoire& repertoire(const std::string& kind);
    std::optional<Attachment> usable(const std::string& id, const std::string& kind);
    void add(const Attachment& attachment);
    void write(const Attachment& attachment);

    OpenStore& m_store;
    const GameMerger& m_games;
    BackupCounts& m_added;
    std::map<std::string, KnownRepertoire> m_repertoires; // By kind.
    std::set<std::string> m_full_of_variations;           // Games' ids.
};

} // namespace kansosen
