#include "core/review/review_wording.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"

namespace kansosen {

std::string grade_label(Grade grade) {
    constexpr std::array labels{translatable("Forced"),  translatable("Best"),
                                translatable("Good"),    translatable("Inaccuracy"),
                                translatable("Mistake"), translatable("Blunder")};
    return localised(labels.at(static_cast<std::size_t>(grade)));
}

std::string verdict_headline(const LineOfPlay& line, std::size_t ply, const Verdict& verdict) {
    constexpr std::array patterns{translatable("Move {1}, {2}, was forced"),
                                  translatable("Move {1}, {2}, was best"),
                                  translatable("Move {1}, {2}, was good"),
                                  translatable("Move {1}, {2}, was an inaccuracy"),
                                  translatable("Move {1}, {2}, was a mistake"),
                                  translatable("Move {1}, {2}, was a blunder")};
    const char* pattern = verdict.is_turning_point()
                              ? translatable("Move {1}, {2}, was a turning point")
                              : patterns.at(static_cast<std::size_t>(verdict.grade));
    return localised(Text(pattern, line.number_at(ply), line.name_at(ply)));
}

std::string lesson_title(const AnalysedGame& review, const Lesson& lesson) {
    const LineOfPlay& line = review.line();
    if (lesson.link == Lesson::Link::choice_of_side) {
        return mistake_kind(line.game(), lesson.reason.value().reason.code);
    }
    const Verdict verdict = review.verdict(lesson.ply).value();
    if (lesson.link == Lesson::Link::same_move) {
        return localised(Text("Moves {1} to {2} kept missing {3}",
                              line.number_at(lesson.plies.front()),
                              line.number_at(lesson.plies.back()),
                              line.at(lesson.ply).move_name(verdict.best.move, language())));
    }
    if (lesson.link == Lesson::Link::none) {
        return verdict_headline(line, lesson.ply, verdict);
    }
    std::vector<std::string> numbers;
    numbers.reserve(lesson.plies.size());
    for (const std::size_t ply : lesson.plies) {
        numbers.push_back(std::to_string(line.number_at(ply)));
    }
    return localised(Text("{1}: moves {2}",
                          mistake_kind(line.game(), lesson.reason.value().reason.code),
                          join(numbers, localised(", "))));
}

std::string lesson_text(const AnalysedGame& review, const Lesson& lesson) {
    if (!lesson.reason) {
        return {};
    }
    const LineOfPlay& line = review.line();
    return lesson.plies.size() > 1
               ? localised(Text("Move {1}, {2}: {3}", line.number_at(lesson.ply),
                                line.name_at(lesson.ply), lesson.reason->text))
               : lesson.reason->text;
}

std::string describe_errors(const Performance& performance) {
    if (performance.phase_moves == std::array<int, game_phases>{}) {
        return localised("no moves to grade");
    }
    std::vector<std::string> parts;
    const auto add = [&](Grade grade, const char* one, const char* several) {
        if (const int count = performance.count(grade); count > 0) {
            parts.push_back(localised(Text(count == 1 ? one : several, count)));
        }
    };
    add(Grade::blunder, translatable("1 blunder"), translatable("{1} blunders"));
    add(Grade::mistake, translatable("1 mistake"), translatable("{1} mistakes"));
    add(Grade::inaccuracy, translatable("1 inaccuracy"), translatable("{1} inaccuracies"));
    return parts.empty() ? localised("no mistakes") : join(parts, localised(", "));
}

std::string describe_line(const Position& position, const std::vector<Move>& moves,
                          std::size_t most) {
    std::vector<std::string> texts =
        line_texts(position, std::span(moves).first(std::min(most, moves.size())));
    if (moves.size() > most) {
        texts.emplace_back("…");
    }
    return join(texts, " ");
}

std::string describe_line_in_words(Position position, const std::vector<Move>& moves,
                                   std::size_t room) {
    std::string words;
    std::string separator;
    for (const Move move : moves) {
        const std::string more = separator + position.move_name(move, language());
        if (!words.empty() && words.size() + more.size() > room) {
            return words.append(separator).append("…");
        }
        words += more;
        const Seat mover = position.to_move();
        position.play(move);
        separator = position.to_move() == mover ? localised(", ") : " → ";
    }
    return words;
}

} // namespace kansosen
