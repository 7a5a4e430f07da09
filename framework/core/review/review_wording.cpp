#include "core/review/review_wording.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"

namespace kansosen {

std::string grade_label(Grade grade) {
    constexpr std::array labels{"Forced", "Best", "Good", "Inaccuracy", "Mistake", "Blunder"};
    return localised(labels.at(static_cast<std::size_t>(grade)));
}

std::string verdict_headline(const LineOfPlay& line, std::size_t ply, const Verdict& verdict) {
    constexpr std::array patterns{
        "Move {1}, {2}, was forced",    "Move {1}, {2}, was best",
        "Move {1}, {2}, was good",      "Move {1}, {2}, was an inaccuracy",
        "Move {1}, {2}, was a mistake", "Move {1}, {2}, was a blunder"};
    const char* pattern = verdict.is_turning_point()
                              ? "Move {1}, {2}, was a turning point"
                              : patterns.at(static_cast<std::size_t>(verdict.grade));
    return localised(Text(pattern, line.number_at(ply), line.name_at(ply)));
}

std::string describe_errors(const Performance& performance) {
    std::vector<std::string> parts;
    const auto add = [&](Grade grade, const char* one, const char* several) {
        if (const int count = performance.count(grade); count > 0) {
            parts.push_back(localised(Text(count == 1 ? one : several, count)));
        }
    };
    add(Grade::blunder, "1 blunder", "{1} blunders");
    add(Grade::mistake, "1 mistake", "{1} mistakes");
    add(Grade::inaccuracy, "1 inaccuracy", "{1} inaccuracies");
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

std::string describe_wait(std::int64_t wait) {
    const std::int64_t minutes = (wait + 59'999) / 60'000;
    if (minutes < 100) {
        return localised(minutes <= 1 ? Text("in a minute") : Text("in {1} minutes", minutes));
    }
    const std::int64_t hours = (minutes + 30) / 60;
    if (hours < 36) {
        return localised(hours < 16 ? Text("in {1} hours", hours) : Text("tomorrow"));
    }
    return localised(Text("in {1} days", (hours + 12) / 24));
}

} // namespace kansosen
