// Which lessons the player has finished, and which to take next. docs/formats.md gives the file.
#pragma once

#include "core/base/paths.hpp"
#include "core/base/work_queue.hpp"
#include "core/plugins/game_course.hpp"

#include <map>
#include <set>

namespace kansosen {

// The owner's thread only. The file is read and written on the disk's queue.
class CourseProgress {
public:
    using Done = std::map<std::string, std::set<std::string>>; // Lessons' ids by game.

    // `on_change` runs whenever more is known to be done, but never from within the constructor.
    CourseProgress(const Path& data_folder, Notify notify, WorkQueue& disk,
                   std::function<void()> on_change);

    // Takes in what the file has. Until then nothing is done.
    void load();

    [[nodiscard]] bool is_done(const std::string& game, const std::string& lesson) const;

    // Holds at once, and is added to what the file has. If that fails the user is told once.
    void finish(const std::string& game, const std::string& lesson);

    // The index of the first lesson that is not done, looking from `from` on and then round.
    [[nodiscard]] std::optional<std::size_t> next_in(const std::string& game, const Course& course,
                                                     std::size_t from = 0) const;

private:
    class File;

    WorkQueue& m_disk;
    std::shared_ptr<File> m_file;
    std::function<void()> m_on_change;
    Done m_done;
    Recipient m_syncing;
};

// The file and its content. Parsing throws Error.
Path lessons_file(const Path& data_folder);
CourseProgress::Done parse_lessons(const std::string& content);
std::string lessons_text(const CourseProgress::Done& done);

// The index of the lesson on the first of these reasons that has one.
std::optional<std::size_t> lesson_on(const Course& course, const std::vector<std::string>& reasons);

} // namespace kansosen
