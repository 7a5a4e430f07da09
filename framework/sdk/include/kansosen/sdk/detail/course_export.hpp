// Builds the course/1 table of a C++ game.
#pragma once

#include "../course.hpp"
#include "boundary.hpp"

#include <list>

namespace kansosen::detail {

class CourseTable {
public:
    explicit CourseTable(const std::vector<CourseLesson>& lessons) {
        m_table.lesson_count = count_of(lessons);
        m_table.lessons = keep(lessons, m_lessons);
    }
    CourseTable(const CourseTable&) = delete;
    CourseTable& operator=(const CourseTable&) = delete;
    ~CourseTable() = default;

    [[nodiscard]] const ks_course_extension* table() const { return &m_table; }

private:
    // Lists, because their items never move.
    template <class Item> struct Kept {
        std::list<Item> items;
        std::list<std::vector<const Item*>> arrays;
    };

    template <class Source, class Item>
    const Item* const* keep(const std::vector<Source>& sources, Kept<Item>& kept) {
        std::vector<const Item*>& array = kept.arrays.emplace_back();
        for (const Source& source : sources) {
            array.push_back(&kept.items.emplace_back(converted(source)));
        }
        return array.data();
    }

    static ks_wrong_try converted(const WrongTry& wrong) {
        return {sizeof(ks_wrong_try), wrong.moves, wrong.reply, wrong.text};
    }

    ks_lesson_step converted(const CourseStep& step) {
        return {sizeof(ks_lesson_step),
                count_of(step.tries),
                step.position,
                step.task,
                step.hint,
                step.answers,
                step.reply,
                step.praise,
                keep(step.tries, m_tries)};
    }

    ks_lesson converted(const CourseLesson& lesson) {
        return {sizeof(ks_lesson),
                lesson.flags,
                lesson.id,
                lesson.title,
                lesson.summary,
                lesson.reasons,
                keep(lesson.steps, m_steps),
                count_of(lesson.steps)};
    }

    Kept<ks_wrong_try> m_tries;
    Kept<ks_lesson_step> m_steps;
    Kept<ks_lesson> m_lessons;
    ks_course_extension m_table = make_sized<ks_course_extension>();
};

} // namespace kansosen::detail
