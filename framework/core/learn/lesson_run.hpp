// One lesson of a course being taken: which move is right, and what is shown and said after it.
#pragma once

#include "core/plugins/game_course.hpp"
#include "core/record/line_of_play.hpp"

#include <deque>

namespace kansosen {

// Calls throw GameFault if the game plugin fails, and do nothing when they are not possible now.
class LessonRun {
public:
    enum class Stage { asking, refused, solved };
    enum class Help { none, hint, answer };

    LessonRun(const Game& game, Course::Lesson lesson);

    [[nodiscard]] const Course::Lesson& lesson() const { return m_lesson; }
    [[nodiscard]] std::size_t step_index() const { return m_index; }
    [[nodiscard]] const Course::Step& step() const { return m_lesson.steps.at(m_index); }
    [[nodiscard]] Stage stage() const { return m_stage; }
    [[nodiscard]] Help help() const { return m_help; }
    [[nodiscard]] bool is_finished() const;

    // To the position on the board, through any earlier steps that this one goes on from.
    [[nodiscard]] const LineOfPlay& line() const { return m_line; }
    [[nodiscard]] Seat learner() const { return m_line.at(m_asked_ply).to_move(); }

    // The task, the answer to a wrong try, or the praise. Only the last may be empty.
    [[nodiscard]] std::string text() const;

    // The answers, once the learner has asked to see them.
    [[nodiscard]] std::vector<Move> shown_answers() const;

    void play(Move move);

    // What needs no choice waits here, so that the owner can set the pace: each move of a reply,
    // and then the next step if this one has no praise to read.
    [[nodiscard]] bool has_pending() const;
    void play_pending();

    void try_again();
    void next_step();

    // The hint if there is one, and then the answers.
    [[nodiscard]] Help next_help() const;
    void ask_for_help();

private:
    void ask();

    Course::Lesson m_lesson;
    LineOfPlay m_line;
    std::size_t m_index = 0;
    std::size_t m_asked_ply = 0;
    Stage m_stage = Stage::asking;
    Help m_help = Help::none;
    std::string m_objection;
    std::deque<std::string> m_reply;
};

} // namespace kansosen
