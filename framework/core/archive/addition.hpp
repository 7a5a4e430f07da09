// Adds files of games to the archive: all of them at once, or nothing.
#pragma once

#include "core/archive/catalogue.hpp"
#include "core/archive/game_images.hpp"
#include "core/archive/segment_builder.hpp"
#include "core/exchange/importing.hpp"

namespace kansosen {

struct AddedFile {
    std::string name{};
    std::string game{};
    std::size_t games = 0;     // All that the archive now has under this name.
    std::size_t new_games = 0; // Those that it had under no name before.
};

// A name that the archive has already keeps its games and gains the others. After any call has
// thrown, the addition is fit only to be dropped. Any one thread.
class ArchiveAddition {
public:
    explicit ArchiveAddition(const Path& data_folder,
                             const std::function<void()>& while_waiting = {});

    // `record` is that of `line`.
    void add(const std::string& name, const LineOfPlay& line, const Record& record);

    std::vector<AddedFile> commit();

private:
    struct KnownGames {
        GameImages images;
        KeySet identities = KeySet();
    };

    void turn_to(const std::string& name, const Game& game);
    void note_identities(const ArchivedFile& file, KeySet& identities) const;
    void write_segment();

    ArchiveChange m_change;
    std::vector<ArchivedFile> m_files;
    std::map<std::string, KnownGames> m_known; // By the game's id.
    std::vector<AddedFile> m_added;

    // About the file that is being added.
    std::string m_given_name;
    ArchivedFile* m_file = nullptr;
    AddedFile* m_report = nullptr;
    KeySet m_in_file;
    SegmentBuilder m_builder;
};

// Adds the games that are not bad, each under the name of the file that was chosen. Counts them in
// `progress`, and gives none if that was cancelled. Throws Error. Any thread.
std::optional<std::vector<AddedFile>>
keep_in_archive(const Path& data_folder, const GameCollection& games, ReadingProgress& progress);

} // namespace kansosen
