#include "core/archive/addition.hpp"

#include "core/base/files.hpp"
#include "core/base/identity.hpp"
#include "core/base/language.hpp"
#include "core/base/unicode.hpp"

namespace kansosen {
namespace {

struct AdditionCancelled : std::exception {};

template <class Entry>
Entry& entry_for(std::vector<Entry>& entries, const std::string& name, const Game& game) {
    const auto found = std::ranges::find_if(
        entries, [&](const Entry& entry) { return entry.name == name && entry.game == game.id(); });
    return found != entries.end() ? *found : entries.emplace_back(Entry{name, game.id()});
}

} // namespace

ArchiveAddition::ArchiveAddition(const Path& data_folder,
                                 const std::function<void()>& while_waiting)
    : m_change(data_folder, while_waiting), m_files(m_change.files()) {}

void ArchiveAddition::add(const std::string& name, const LineOfPlay& line, const Record& record) {
    if (m_file == nullptr || name != m_given_name || m_file->game != record.game) {
        turn_to(name, line.game());
    }
    KnownGames& known = m_known.at(m_file->game);
    const std::vector<std::string> texts = position_texts(line);
    const ArchiveKey identity = known.images.identity(line, texts, record);
    if (m_in_file.insert(identity)) {
        m_builder.add(line, texts, record, details_of(record), identity);
        m_report->games = ++m_file->games;
        m_report->new_games += known.identities.insert(identity) ? 1 : 0;
    }
    if (m_builder.is_full()) {
        write_segment();
    }
}

std::vector<AddedFile> ArchiveAddition::commit() {
    write_segment();
    if (!m_added.empty()) {
        m_change.commit(m_files);
    }
    return m_added;
}

void ArchiveAddition::turn_to(const std::string& name, const Game& game) {
    constexpr std::size_t longest_name = 255;
    const std::string kept_name = excerpt(name, longest_name);
    if (trimmed(kept_name).empty() || kept_name == own_games_name) {
        throw InvalidInput("A file in the archive cannot be named \"{1}\"", kept_name);
    }
    write_segment();
    if (!m_known.contains(game.id())) {
        KnownGames known{GameImages(game)};
        for (const ArchivedFile& file : m_files) {
            if (file.game == game.id()) {
                check_rules(file, game);
                note_identities(file, known.identities);
            }
        }
        m_known.emplace(game.id(), std::move(known));
    }
    m_given_name = name;
    m_file = &entry_for(m_files, kept_name, game);
    m_file->rules_version = game.rules_version();
    m_report = &entry_for(m_added, kept_name, game);
    m_report->games = m_file->games;
    m_in_file = KeySet();
    note_identities(*m_file, m_in_file);
}

void ArchiveAddition::note_identities(const ArchivedFile& file, KeySet& identities) const {
    for (const std::string& id : file.segments) {
        Segment segment = Segment::in_file(file.name, segment_path(m_change.data_folder(), id));
        for (const ArchivedFacts& facts : segment.index().facts) {
            identities.insert(facts.identity);
        }
    }
}

void ArchiveAddition::write_segment() {
    if (!m_builder.is_empty()) {
        const std::string& id = m_file->segments.emplace_back(new_uuid());
        write_file_atomically(segment_path(m_change.data_folder(), id), m_builder.finish());
    }
}

std::optional<std::vector<AddedFile>> keep_in_archive(const Path& data_folder,
                                                      const GameCollection& games,
                                                      ReadingProgress& progress) try {
    const auto go_on = [&progress] {
        if (progress.is_cancelled) {
            throw AdditionCancelled();
        }
    };
    ArchiveAddition addition(data_folder, go_on);
    for (std::size_t entry = 0; entry < games.size(); ++entry) {
        go_on();
        progress.games = entry;
        if (!games.is_bad(entry)) {
            // A packed file goes by the name of what it was packed in.
            const std::string& file = games.file_name(entry);
            const Record record = games.record(entry);
            addition.add(file.empty() ? localised("Pasted games") : file.substr(0, file.find('/')),
                         replay(games.game(entry), record), record);
        }
    }
    go_on();
    return addition.commit();
} catch (const AdditionCancelled&) {
    return std::nullopt;
}

} // namespace kansosen
