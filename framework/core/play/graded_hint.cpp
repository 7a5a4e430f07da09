#include "core/play/graded_hint.hpp"

#include "core/analysis/general_reason.hpp"
#include "core/analysis/reasons.hpp"
#include "core/base/language.hpp"
#include "core/board/board_geometry.hpp"
#include "core/board/turned_view.hpp"
#include "core/plugins/view_reader.hpp"

namespace kansosen {
namespace {

std::ptrdiff_t good_moves(const GradedMoves& moves) {
    return std::ranges::count_if(moves.values(), [&](const MoveValue& value) {
        return moves.judge(value.move).is_as_good_as_best();
    });
}

// For a position in which every move has the same proved result.
Text stakes_when_decided(ks_verdict verdict, bool choice_matters) {
    if (verdict == KS_WIN) {
        return choice_matters ? translatable("Every move wins, but some do it better")
                              : translatable("Every move wins");
    }
    return choice_matters
               ? translatable("Every move loses against best play, but some hold out better")
               : translatable("Every move loses against best play");
}

// A decided game may still have a margin, or time, to play for.
bool choice_matters(const GradedMoves& moves) {
    const Verdict worst = moves.judge(moves.values().back().move);
    return !worst.is_as_good_as_best() || (worst.is_proved() && worst.grade > Grade::best);
}

Text stakes(const GradedMoves& moves) {
    const MoveValues& values = moves.values();
    if (values.size() == 1) {
        return translatable("There is only one move");
    }
    const ks_verdict verdict = moves.best().verdict;
    const auto alike = std::ranges::count(values, verdict, &MoveValue::verdict);
    if ((verdict == KS_WIN || verdict == KS_LOSS) && alike == std::ssize(values)) {
        return stakes_when_decided(verdict, choice_matters(moves));
    }
    if (verdict == KS_WIN) {
        return alike == 1 ? Text("Only one move wins for certain") : Text("{1} moves win", alike);
    }
    const auto good = good_moves(moves);
    if (good == std::ssize(values)) {
        return translatable("Every move is about equally good");
    }
    if (verdict == KS_DRAW && good == alike) {
        return good == 1 ? Text("Only one move holds the draw")
                         : Text("{1} moves hold the draw", good);
    }
    return good == 1 ? Text("One move stands out") : Text("{1} moves are about equally good", good);
}

// Of the halves that hold the best move and at least one other, the one with the fewest.
Text whereabouts(const Position& position, const MoveValues& values, const View& view) {
    constexpr std::array halves{translatable("Look on the left"), translatable("Look on the right"),
                                translatable("Look in the upper half"),
                                translatable("Look in the lower half")};
    const std::vector<TargetArea> areas = target_areas(view);
    const auto lies_in = [&](const MoveValue& value, std::size_t half) {
        const std::vector<Target> taps = position.taps(value.move);
        const TargetArea* area = taps.empty() ? nullptr : find_area(areas, taps.front());
        if (area == nullptr) {
            return false;
        }
        const Point centre = center_of(area->bounds);
        const float along = half < 2 ? centre.x / view.width : centre.y / view.height;
        return half % 2 == 0 ? along < 0.49F : along > 0.51F;
    };
    Text place;
    std::ptrdiff_t fewest = std::ssize(values);
    for (std::size_t half = 0; half < halves.size(); ++half) {
        const auto moves = std::ranges::count_if(
            values, [&](const MoveValue& value) { return lies_in(value, half); });
        if (lies_in(values.front(), half) && moves >= 2 && moves < fewest) {
            fewest = moves;
            place = halves.at(half);
        }
    }
    return place;
}

} // namespace

std::string nudge_for(const Position& position, const MoveValues& values, Seat viewer,
                      bool is_turned) {
    const GradedMoves moves(position, values);
    const View drawn = read_view(position, viewer);
    const View view = is_turned ? turned_view(drawn) : drawn;
    const Text place = choice_matters(moves) ? whereabouts(position, moves.values(), view) : Text();
    return localised(place.empty() ? stakes(moves) : Text("{1}. {2}", stakes(moves), place));
}

std::vector<Move> candidates_in(const Position& position, const MoveValues& values) {
    const auto count = std::clamp<std::ptrdiff_t>(std::ssize(values) - 1, 1, 3);
    std::vector<Move> moves = position.legal_moves();
    std::erase_if(moves, [&](Move move) {
        return std::ranges::find(values, move, &MoveValue::move) - values.begin() >= count;
    });
    return moves;
}

std::string reason_for_hint(const Position& position, const MoveValues& values) {
    constexpr int most_faults_examined = 4; // Each takes a few small searches.
    const GradedMoves moves(position, values);
    std::string by_value;
    int examined = 0;
    for (const MoveValue& rival : moves.values()) {
        const Verdict verdict = moves.judge(rival.move);
        if (verdict.grade <= Grade::best) {
            continue;
        }
        for (const Explanation& found : explain(position, verdict)) {
            std::string sentence =
                localised(Text("Why not {1}? {2}", spoken_move(position, rival.move), found.text));
            if (is_concrete(found.reason.code)) {
                return sentence;
            }
            if (by_value.empty()) {
                by_value = std::move(sentence);
            }
        }
        if (verdict.grade >= Grade::inaccuracy && ++examined == most_faults_examined) {
            break;
        }
    }
    return by_value;
}

} // namespace kansosen
