#include "core/analysis/lessons.hpp"

namespace kansosen {
namespace {

// One that points at the board, if there is any.
std::optional<Explanation> first_reason(const Position& position, const Verdict& verdict) {
    std::vector<Explanation> found = explain(position, verdict);
    std::stable_partition(found.begin(), found.end(),
                          [](const Explanation& one) { return is_concrete(one.reason.code); });
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

// Of equal costs the earlier move stays the example, because it came first.
void absorb(Lesson& lesson, const Lesson& later, Lesson::Link link) {
    if (later.cost > lesson.cost) {
        lesson.ply = later.ply;
        lesson.cost = later.cost;
        lesson.reason = later.reason;
    }
    lesson.plies.insert(lesson.plies.end(), later.plies.begin(), later.plies.end());
    std::ranges::sort(lesson.plies);
    lesson.link = link;
}

bool is_minor_error(const Verdict& verdict) {
    return verdict.grade == Grade::inaccuracy && !verdict.is_worth_learning();
}

bool is_major_error(const Verdict& verdict) {
    return verdict.is_worth_learning();
}

// One for each error, or for a run of turns that all missed the same move.
std::vector<Lesson> errors_of(const AnalysedGame& review, Seat seat,
                              bool (*is_error)(const Verdict&)) {
    const LineOfPlay& line = review.line();
    std::vector<Lesson> lessons;
    std::string missed_last_turn;
    for (std::size_t ply = 0; ply < line.length(); ++ply) {
        const std::optional<Verdict> verdict =
            line.moves()[ply].seat == seat ? review.verdict(ply) : std::nullopt;
        if (!verdict || verdict->grade == Grade::forced) {
            continue;
        }
        if (!is_error(*verdict)) {
            missed_last_turn.clear();
            continue;
        }
        Lesson lesson{.ply = ply,
                      .plies = {ply},
                      .cost = verdict->cost,
                      .reason = first_reason(line.at(ply), *verdict)};
        const std::string missed = line.at(ply).move_text(verdict->best.move);
        if (std::exchange(missed_last_turn, missed) == missed) {
            absorb(lessons.back(), lesson, Lesson::Link::same_move);
        } else {
            lessons.push_back(std::move(lesson));
        }
    }
    return lessons;
}

// Empty for a lesson that stands alone.
std::string shared_kind(const Game& game, const Lesson& lesson) {
    return lesson.link != Lesson::Link::same_move && lesson.reason &&
                   is_concrete(lesson.reason->reason.code)
               ? mistake_kind(game, lesson.reason->reason.code)
               : "";
}

bool repeats(const Game& game, const Lesson& lesson, const std::vector<Lesson>& others) {
    const std::string kind = shared_kind(game, lesson);
    return !kind.empty() && std::ranges::any_of(others, [&](const Lesson& other) {
        return shared_kind(game, other) == kind;
    });
}

std::vector<Lesson> joined_by_kind(const Game& game, std::vector<Lesson> errors) {
    std::vector<Lesson> lessons;
    std::map<std::string, std::size_t> index_of_kind;
    for (Lesson& error : errors) {
        const std::string kind = shared_kind(game, error);
        if (const auto found = index_of_kind.find(kind);
            !kind.empty() && found != index_of_kind.end()) {
            absorb(lessons.at(found->second), error, Lesson::Link::same_kind);
        } else {
            index_of_kind[kind] = lessons.size();
            lessons.push_back(std::move(error));
        }
    }
    return lessons;
}

} // namespace

std::vector<Lesson> lessons_for(const AnalysedGame& review, Seat seat) {
    const Game& game = review.line().game();
    std::vector<Lesson> lessons;
    for (const auto is_error : {&is_major_error, &is_minor_error}) {
        std::vector<Lesson> more = joined_by_kind(game, errors_of(review, seat, is_error));
        std::erase_if(more, [&](const Lesson& lesson) { return repeats(game, lesson, lessons); });
        std::ranges::stable_sort(more, std::greater(), &Lesson::cost);
        std::ranges::move(more, std::back_inserter(lessons));
    }
    lessons.resize(std::min(lessons.size(), most_lessons));
    std::ranges::stable_sort(lessons, std::greater(), &Lesson::cost);
    if (std::optional<Explanation> side = review.wrong_choice_of_side(seat)) {
        lessons.insert(
            lessons.begin(),
            {.link = Lesson::Link::choice_of_side, .cost = 1, .reason = std::move(side)});
    }
    lessons.resize(std::min(lessons.size(), most_lessons));
    return lessons;
}

MistakeKinds kinds_of_mistakes(const AnalysedGame& review, Seat seat) {
    MistakeKinds kinds;
    for (const std::size_t ply : review.mistakes(seat)) {
        if (const auto found = first_reason(review.line().at(ply), review.verdict(ply).value())) {
            ++kinds[found->reason.code];
        }
    }
    if (const std::optional<Explanation> side = review.wrong_choice_of_side(seat)) {
        ++kinds[side->reason.code];
    }
    return kinds;
}

} // namespace kansosen
