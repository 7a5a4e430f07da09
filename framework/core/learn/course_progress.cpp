#include "core/learn/course_progress.hpp"

#include "core/base/encoding.hpp"
#include "core/base/files.hpp"
#include "core/base/language.hpp"
#include "core/record/json_document.hpp"
#include "core/storage/stored_file.hpp"

namespace kansosen {
namespace {

constexpr DocumentFormat courses_format{"kansosen-courses", 1};

void add_lessons(CourseProgress::Done& to, const CourseProgress::Done& from) {
    for (const auto& [game, lessons] : from) {
        to[game].insert(lessons.begin(), lessons.end());
    }
}

} // namespace

Path lessons_file(const Path& data_folder) {
    return data_folder / "courses.json";
}

CourseProgress::Done parse_lessons(const std::string& content) {
    const Json document = parse_document(decode_text(content), courses_format);
    const Json& games = typed_field(document, "done", Json::value_t::object);
    CourseProgress::Done done;
    for (const auto& game : games.items()) {
        const std::vector<std::string> lessons = text_list_field(games, game.key().c_str());
        done[game.key()].insert(lessons.begin(), lessons.end());
    }
    return done;
}

std::string lessons_text(const CourseProgress::Done& done) {
    Json document = new_document(courses_format);
    document["done"] = done;
    return json_text(document) + "\n";
}

class CourseProgress::File {
public:
    File(Path path, Notify notify) : m_path(std::move(path)), m_notify(std::move(notify)) {}

    // Nothing is ever undone, so two copies of the program agree by taking the union.
    Done merge(Done known) {
        Done stored;
        const Notify quiet = [](const std::string&) {};
        const FileState state = read_stored_file(
            m_path, [&](const std::string& content) { stored = parse_lessons(content); },
            m_has_complained ? quiet : m_notify);
        add_lessons(known, stored);
        if (state == FileState::untouchable) {
            m_has_complained = true;
        } else if (known != stored) {
            write(known);
        }
        return known;
    }

private:
    void write(const Done& done) {
        try {
            write_file_atomically(m_path, lessons_text(done));
            m_has_complained = false;
        } catch (const Error& failure) {
            if (!std::exchange(m_has_complained, true)) {
                m_notify(localised(
                    Text("Your finished lessons are not being saved. {1}.", failure.cause())));
            }
        }
    }

    Path m_path;
    Notify m_notify;
    bool m_has_complained = false;
};

CourseProgress::CourseProgress(const Path& data_folder, Notify notify, WorkQueue& disk,
                               std::function<void()> on_change)
    : m_disk(disk), m_file(std::make_shared<File>(lessons_file(data_folder), std::move(notify))),
      m_on_change(std::move(on_change)) {}

void CourseProgress::load() {
    m_disk.change(
        m_syncing, [file = m_file, known = m_done] { return file->merge(known); },
        [this](Answer<Done> merged) {
            add_lessons(m_done, merged.get());
            m_on_change();
        });
}

bool CourseProgress::is_done(const std::string& game, const std::string& lesson) const {
    const auto found = m_done.find(game);
    return found != m_done.end() && found->second.contains(lesson);
}

void CourseProgress::finish(const std::string& game, const std::string& lesson) {
    m_done[game].insert(lesson);
    m_on_change();
    load();
}

std::optional<std::size_t> CourseProgress::next_in(const std::string& game, const Course& course,
                                                   std::size_t from) const {
    for (std::size_t offset = 0; offset < course.lessons.size(); ++offset) {
        const std::size_t index = (from + offset) % course.lessons.size();
        if (!is_done(game, course.lessons[index].id)) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> lesson_on(const Course& course,
                                     const std::vector<std::string>& reasons) {
    for (const std::string& reason : reasons) {
        for (std::size_t index = 0; index < course.lessons.size(); ++index) {
            if (std::ranges::count(course.lessons[index].reasons, reason) != 0) {
                return index;
            }
        }
    }
    return std::nullopt;
}

} // namespace kansosen
