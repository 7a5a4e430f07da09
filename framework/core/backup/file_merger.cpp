#include "core/backup/file_merger.hpp"

#include "core/base/files.hpp"
#include "core/loading/bundled_ids.hpp"
#include "core/record/json_document.hpp"
#include "core/storage/stored_file.hpp"

namespace kansosen {
namespace {

constexpr const char* preferences_name = "preferences.json";

// A file past a limit would be set aside as damaged, with all that it had.
bool is_within_limits(const std::string& text) try {
    parse_within_limits(text);
    return true;
} catch (const InvalidInput&) {
    return false;
}

// With room left for the file's layout and for later choices.
bool has_room_for(const PreferenceFile::Values& values) {
    constexpr std::size_t most_settings = 1500;
    return values.size() <= most_settings && json_text(values).size() <= max_document_bytes / 2;
}

// The choices for a game's next start go together, since one that is missing means something too.
bool is_chosen(const PreferenceFile::Values& local, const std::string& key) {
    constexpr std::string_view group = "/last/";
    const std::size_t at = key.rfind(group);
    if (at == std::string::npos) {
        return local.contains(key);
    }
    const std::string prefix = key.substr(0, at + group.size());
    const auto next = local.lower_bound(prefix);
    return next != local.end() && next->first.starts_with(prefix);
}

// Counts cannot be added up, because some puzzles may be in both.
bool join_standing(PuzzleStanding& local, const PuzzleStanding& arriving) {
    const bool is_news = arriving.solved > local.solved || arriving.failed > local.failed ||
                         arriving.daily > local.daily;
    if (arriving.solved + arriving.failed > local.solved + local.failed) {
        local.rating = arriving.rating;
    }
    local.solved = std::max(local.solved, arriving.solved);
    local.failed = std::max(local.failed, arriving.failed);
    local.daily = std::max(local.daily, arriving.daily);
    return is_news;
}

} // namespace

void FileMerger::merge(const PreferenceFile::Values& settings) {
    PreferenceFile::Values local = PreferenceFile(m_folder / preferences_name, m_notify).values();
    PreferenceFile::Values changes = settings;
    std::erase_if(changes, [&](const auto& setting) { return is_chosen(local, setting.first); });
    local.insert(changes.begin(), changes.end());
    if (has_room_for(local)) {
        save_settings(changes);
        m_added.settings += changes.size();
    } else {
        m_added.left_out += changes.size();
    }
}

void FileMerger::merge(const CourseProgress::Done& done) {
    const Path file = lessons_file(m_folder);
    CourseProgress::Done local;
    const FileState state = read_stored_file(
        file, [&](const std::string& text) { local = parse_lessons(text); }, m_notify);
    std::size_t news = 0;
    for (const auto& [game, lessons] : done) {
        for (const std::string& lesson : lessons) {
            news += local[game].insert(lesson).second ? 1 : 0;
        }
    }
    write(file, lessons_text(local), state != FileState::untouchable, &BackupCounts::lessons, news);
}

void FileMerger::merge(const PuzzleProgress::Standings& standings) {
    const Path file = standings_file(m_folder);
    PuzzleProgress::Standings local;
    const FileState state = read_stored_file(
        file, [&](const std::string& text) { local = parse_standings(text); }, m_notify);
    std::size_t news = 0;
    for (const auto& [game, standing] : standings) {
        const bool is_new = local.emplace(game, standing).second;
        news += is_new || join_standing(local.at(game), standing) ? 1 : 0;
    }
    write(file, standings_text(local), state != FileState::untouchable,
          &BackupCounts::puzzle_ratings, news);
}

void FileMerger::settle(const IdOwners& ids) const {
    PreferenceFile::Values claims;
    for (const std::string& id : ids.own) {
        claims["own-id/" + id] = "true";
    }
    save_settings(claims);
    if (!ids.bundled.empty()) {
        std::set<std::string> bundled = read_bundled_ids(m_folder);
        bundled.insert(ids.bundled.begin(), ids.bundled.end());
        write_bundled_ids(m_folder, bundled);
    }
}

// The file tells the user of a failure and its cause, but does not throw.
void FileMerger::save_settings(const PreferenceFile::Values& changes) const {
    if (changes.empty()) {
        return;
    }
    PreferenceFile(m_folder / preferences_name, m_notify).save(changes);
    const PreferenceFile saved(m_folder / preferences_name, [](const std::string&) {});
    if (!saved.values().contains(changes.begin()->first)) {
        throw Error(Text("The settings could not be saved"), KS_UNAVAILABLE);
    }
}

void FileMerger::write(const Path& file, const std::string& text, bool may_write,
                       std::size_t BackupCounts::*count, std::size_t news) {
    if (!may_write || !is_within_limits(text)) {
        m_added.left_out += news;
    } else if (news > 0) {
        write_file_atomically(file, text);
        m_added.*count += news;
    }
}

} // namespace kansosen
