#include "explanation.hpp"

#include "../../common/reason_wording.hpp"
#include "edge_reasons.hpp"
#include "tempo_reasons.hpp"

namespace kansosen::othello {
namespace {

using FindReason = std::optional<Reason> (*)(const Path& played, const Path& best);

// The reasons of one row would say much the same, so only the first that holds is given.
constexpr std::array<std::array<FindReason, 6>, 5> topics{{
    {corner_given, risky_square},
    {corner_missed},
    {forced_pass, mobility, frontier, tempo, later_mobility, later_frontier},
    {wedge, parity},
    {stable_discs},
}};

constexpr const char* giving_corners = translatable("Giving up corners");
constexpr const char* missing_corners = translatable("Missing a corner");
constexpr const char* running_short = translatable("Running short of moves");
constexpr const char* giving_moves = translatable("Giving the opponent more moves");
constexpr const char* building_walls = translatable("Building walls");
constexpr const char* losing_tempo = translatable("Losing a tempo");

constexpr std::array<ReasonWording, 20> wordings{{
    {"corner-missed", missing_corners, translatable("It misses the corner {1}")},
    {"corner-forgone", missing_corners,
     translatable("{2} would have led to taking the corner {1}")},
    {"corner-given", giving_corners, translatable("It gives up a corner to the reply {1}")},
    {"corner-lost", giving_corners,
     translatable("It leads to losing the corner {1}, {2} moves later")},
    {"risky-square", translatable("Playing beside an empty corner"),
     translatable("It is a risky square, beside the empty corner {1}")},
    {"pass-forced", running_short,
     translatable("It runs out of moves, and has to pass {1} moves later")},
    {"pass-missed", giving_moves,
     translatable("{1} would have led to the opponent having to pass")},
    {"mobility-given", giving_moves,
     translatable("It gives the opponent a choice of {1} moves, where {3} leaves {2}")},
    {"mobility-lost", running_short,
     translatable("It lets the opponent's reply {3} cut the choice of moves to {1}. "
                  "Playing {4} instead keeps {2}")},
    {"mobility-squeezed", running_short,
     translatable("It later leaves a choice of only {1}, where {3} keeps {2} moves open")},
    {"mobility-conceded", giving_moves,
     translatable("It leads to the opponent having a choice of {1} moves, where {3} leaves {2}")},
    {"frontier-grown", building_walls,
     translatable(
         "It leads to {1} discs on the frontier, beside empty squares, where {3} leads to {2}")},
    {"frontier", building_walls,
     translatable(
         "It leaves {1} discs on the frontier, beside empty squares, where {3} leaves {2}")},
    {"tempo-missed", losing_tempo,
     translatable("It opens {1} new moves for the opponent, where the quiet move {2} opens none")},
    {"tempo-given", losing_tempo,
     translatable("It gives the opponent a tempo: the quiet move {1}, which opens no new reply")},
    {"wedge-allowed", translatable("Allowing a wedge"),
     translatable("It lets the opponent wedge in at {1}, between two discs on the edge")},
    {"wedge-missed", translatable("Missing a wedge"),
     translatable("It misses a wedge at {1}, between two of the opponent's discs on the edge")},
    {"parity-lost", translatable("Losing parity"),
     translatable("It gives up parity: in a region of {1} empty squares the opponent gets the last "
                  "move, {2}")},
    {"stable-discs", translatable("Giving away stable discs"),
     translatable("It leaves the opponent with at least {1} discs that can never be turned")},
    {"stable-discs-missed", translatable("Missing stable discs"),
     translatable("{3} would have led to at least {1} discs that can never be turned")},
}};

} // namespace

std::vector<Reason> reasons_for(const Board& board, const Comparison& lines) {
    const Path played(board, lines.played);
    const Path best(board, lines.best);
    std::vector<Reason> reasons;
    if (played.is_pass(0)) {
        return reasons;
    }
    for (const auto& topic : topics) {
        for (const FindReason find : topic) {
            if (std::optional<Reason> reason =
                    find != nullptr ? find(played, best) : std::nullopt) {
                reasons.push_back(std::move(*reason));
                break;
            }
        }
    }
    // What happens at once is easier to see than what a line leads to.
    std::stable_partition(reasons.begin(), reasons.end(), [](const Reason& reason) {
        return reason.code == "corner-missed" || reason.code == "corner-given";
    });
    return reasons;
}

Text reason_text(const Reason& reason) {
    return sentence_for(wordings, reason);
}

Text kind_text(std::string_view code) {
    return kind_for(wordings, code);
}

} // namespace kansosen::othello
