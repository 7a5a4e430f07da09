#include "core/learn/lesson_run.hpp"

namespace kansosen {

LessonRun::LessonRun(const Game& game, Course::Lesson lesson)
    : m_lesson(std::move(lesson)), m_line(game, game.parse(m_lesson.steps.at(0).position)) {}

bool LessonRun::is_finished() const {
    return m_stage == Stage::solved && m_index + 1 == m_lesson.steps.size();
}

std::string LessonRun::text() const {
    if (m_stage == Stage::solved) {
        return step().praise;
    }
    return m_stage == Stage::refused ? m_objection : step().task;
}

std::vector<Move> LessonRun::shown_answers() const {
    std::vector<Move> moves;
    if (m_stage == Stage::asking && m_help == Help::answer) {
        for (const std::string& answer : step().answers) {
            if (const std::optional<Move> move = find_move(m_line.current(), answer)) {
                moves.push_back(*move);
            }
        }
    }
    return moves;
}

void LessonRun::play(Move move) {
    if (m_stage != Stage::asking) {
        return;
    }
    m_line.play(move);
    const std::string& played = m_line.moves().back().text;
    if (std::ranges::count(step().answers, played) != 0) {
        m_stage = Stage::solved;
        m_reply.assign(step().reply.begin(), step().reply.end());
        return;
    }
    m_stage = Stage::refused;
    m_objection = step().hint.empty() ? step().task : step().hint;
    for (const Course::Try& wrong : step().tries) {
        if (std::ranges::count(wrong.moves, played) != 0) {
            m_objection = wrong.text;
            m_reply.assign(wrong.reply.begin(), wrong.reply.end());
        }
    }
}

bool LessonRun::has_pending() const {
    return !m_reply.empty() ||
           (m_stage == Stage::solved && step().praise.empty() && !is_finished());
}

void LessonRun::play_pending() {
    if (!m_reply.empty()) {
        m_line.play(m_reply.front());
        m_reply.pop_front();
    } else if (has_pending()) {
        next_step();
    }
}

void LessonRun::try_again() {
    if (m_stage == Stage::refused) {
        ask();
    }
}

void LessonRun::next_step() {
    if (m_stage != Stage::solved || is_finished()) {
        return;
    }
    for (; !m_reply.empty(); m_reply.pop_front()) {
        m_line.play(m_reply.front());
    }
    const std::string& position = m_lesson.steps.at(m_index + 1).position;
    if (position != m_line.current().text()) {
        m_line = LineOfPlay(m_line.game(), m_line.game().parse(position));
    }
    ++m_index;
    m_asked_ply = m_line.length();
    m_help = Help::none;
    ask();
}

LessonRun::Help LessonRun::next_help() const {
    return m_help == Help::none && !step().hint.empty() ? Help::hint : Help::answer;
}

void LessonRun::ask_for_help() {
    if (m_stage != Stage::solved) {
        ask();
        m_help = next_help();
    }
}

void LessonRun::ask() {
    m_line.truncate(m_asked_ply);
    m_reply.clear();
    m_stage = Stage::asking;
}

} // namespace kansosen
