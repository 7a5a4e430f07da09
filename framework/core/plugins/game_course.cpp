#include "core/plugins/game_course.hpp"

#include "core/base/unicode.hpp"

#include <kansosen/abi/course.h>

#include <set>

namespace kansosen {
namespace {

constexpr std::size_t longest_lesson_id = 64;

// A breach of the ABI is for the plugin's author, so its details stay English.
void course_needs(bool condition, const std::string& fault) {
    if (!condition) {
        throw Error(Text(fault));
    }
}

template <class Item>
std::vector<Item> course_items(const Item* const* items, std::uint32_t count, std::uint32_t most,
                               const std::string& what) {
    course_needs(count <= most, "there are more than " + std::to_string(most) + " " + what);
    std::vector<Item> copies;
    for (std::uint32_t index = 0; index < count; ++index) {
        if (items == nullptr || items[index] == nullptr) {
            const std::string fault = "one of the " + what + " is NULL";
            throw Error(Text(fault));
        }
        copies.push_back(detail::read_sized(*items[index]));
    }
    return copies;
}

std::vector<std::string> course_words(const char* list) {
    const std::string text = detail::text_or_empty(list);
    course_needs(text.size() <= KS_MAX_TEXT, "a list has more than 65536 bytes");
    const std::vector<std::string_view> words = split_words(text);
    return {words.begin(), words.end()};
}

Position after_course_moves(Position position, const Course::Moves& texts) {
    for (const std::string& text : texts) {
        const std::vector<Move> moves = position.legal_moves();
        const auto found = std::ranges::find_if(
            moves, [&](Move move) { return position.move_text(move) == text; });
        course_needs(found != moves.end(), "the move " + excerpt(text) + " is not legal");
        position.play(*found);
    }
    return position;
}

bool is_lesson_id(std::string_view id) {
    return !id.empty() && id.size() <= longest_lesson_id &&
           id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

class CourseReader {
public:
    explicit CourseReader(const Game& game) : m_game(game) {}

    Course read(const ks_course_extension& table) {
        Course course;
        std::set<std::string> ids;
        for (const ks_lesson& given :
             course_items(table.lessons, table.lesson_count, KS_MAX_LESSONS, "lessons")) {
            course.lessons.push_back(read_lesson(given));
            course_needs(ids.insert(course.lessons.back().id).second, "its id is used twice");
        }
        return course;
    }

    // Where reading has got to, as the start of a sentence.
    [[nodiscard]] const std::string& place() const { return m_place; }

private:
    Course::Lesson read_lesson(const ks_lesson& given) {
        const std::string id = detail::text_or_empty(given.id);
        const std::string name = "lesson \"" + excerpt(id) + "\"";
        m_place = name + ": ";
        course_needs(is_lesson_id(id), "an id is 1 to 64 lower-case letters, digits and hyphens");
        Course::Lesson lesson{.id = id,
                              .title = required_text(given.title, "title"),
                              .summary = required_text(given.summary, "summary"),
                              .reasons = course_words(given.reasons),
                              .is_about_rules = (given.flags & KS_LESSON_RULES) != 0};
        course_needs(given.step_count > 0, "it has no steps");
        for (const ks_lesson_step& step :
             course_items(given.steps, given.step_count, KS_MAX_LESSON_STEPS, "steps")) {
            m_place = name + ", step " + std::to_string(lesson.steps.size() + 1) + ": ";
            lesson.steps.push_back(read_step(step, start_of(step, lesson)));
        }
        m_place = name + ": ";
        return lesson;
    }

    [[nodiscard]] Position start_of(const ks_lesson_step& step,
                                    const Course::Lesson& so_far) const {
        if (step.position != nullptr) {
            return m_game.parse(step.position);
        }
        course_needs(!so_far.steps.empty() && so_far.steps.back().answers.size() == 1,
                     "it needs a position, or a step with one answer before it");
        const Course::Step& last = so_far.steps.back();
        return after_course_moves(after_course_moves(m_game.parse(last.position), last.answers),
                                  last.reply);
    }

    [[nodiscard]] Course::Step read_step(const ks_lesson_step& given, const Position& start) const {
        Course::Step step{.position = start.text(),
                          .task = required_text(given.task, "task"),
                          .hint = text(given.hint),
                          .answers = course_words(given.answers),
                          .reply = course_words(given.reply),
                          .praise = text(given.praise)};
        std::set<std::string> named;
        check_moves(start, step.answers, step.reply, named);
        for (const Move move : start.legal_moves()) {
            course_needs(!start.is_pass(move) || !named.contains(start.move_text(move)),
                         "an answer is a pass, which cannot be tapped");
        }
        for (const ks_wrong_try& wrong :
             course_items(given.tries, given.try_count, KS_MAX_WRONG_TRIES, "tries")) {
            step.tries.push_back({course_words(wrong.moves), course_words(wrong.reply),
                                  required_text(wrong.text, "text for a try")});
            check_moves(start, step.tries.back().moves, step.tries.back().reply, named);
        }
        return step;
    }

    static void check_moves(const Position& start, const Course::Moves& choices,
                            const Course::Moves& reply, std::set<std::string>& named) {
        course_needs(!choices.empty(), "its answers, or a try, name no move");
        course_needs(reply.size() <= KS_MAX_LESSON_REPLY, "a reply has more than 32 moves");
        for (const std::string& move : choices) {
            course_needs(named.insert(move).second, "it names " + excerpt(move) + " twice");
            after_course_moves(after_course_moves(start, {move}), reply);
        }
    }

    [[nodiscard]] std::string text(const char* english) const {
        std::string translated = m_game.library().translated(english);
        course_needs(translated.size() <= KS_MAX_LESSON_TEXT, "a text has more than 1000 bytes");
        return translated;
    }

    [[nodiscard]] std::string required_text(const char* english, const std::string& what) const {
        std::string translated = text(english);
        course_needs(!translated.empty(), "it has no " + what);
        return translated;
    }

    const Game& m_game;
    std::string m_place;
};

} // namespace

Course read_course(const Game& game) {
    const auto* given = find_extension<ks_course_extension>(game.table(), KS_EXTENSION_COURSE);
    if (given == nullptr) {
        return {};
    }
    CourseReader reader(game);
    try {
        return reader.read(detail::read_sized(*given));
    } catch (const Error& failure) {
        throw GameFault(game.table(),
                        Text("has a faulty course: {1}{2}", reader.place(), failure.cause()));
    }
}

} // namespace kansosen
