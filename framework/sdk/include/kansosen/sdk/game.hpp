// A game in C++ is one copyable value type: a position. abi/game.h gives the rules for each part.
// Required:
//     static GameInfo info();
//     static G parse(std::string_view text);   // Throws InvalidInput.
//     std::string text() const;
//     Seat to_move() const;                    // `nobody` once the game is over.
//     void legal_moves(MoveList&) const;       // Called only before that.
//     void play(Move);
//     Outcome outcome() const;                 // Called only after that.
//     std::string move_text(Move) const;
//     void view(View&) const;
//
// Optional:
//     static G set_up(const Settings&, Random&);   // Default: G{}.
//     void check_start(const Settings&) const;     // Throws InvalidInput.
//     Scores scores() const;
//     static Text amount(std::int64_t count);      // What scores count, as in "12 discs".
//     double progress() const;
//     Text move_name(Move) const;
//     Text win_reason() const;
//     Text draw_reason() const;                    // Follows "Draw by". May be empty.
//     static constexpr RepetitionRule repetition_rule{.times = 3};   // See repetition.hpp.
//     bool is_pass(Move) const;
//     std::vector<Target> taps(Move) const;        // Default: the target numbered like the move.
//     std::vector<Tap> taps(Move) const;           // Instead, with their roles. See taps.hpp.
//     Text why_illegal(const std::vector<Target>& taps) const;   // See abi/refusal.h.
//     int evaluate() const;                        // Must not throw. See GameInfo for its scale.
//     std::uint64_t hash() const;                  // Must not throw. See mix().
//     std::vector<Reason> explain(const Comparison&) const;   // Both or neither: see explain.hpp.
//     static Text describe(const Reason&);
//     static Text mistake_kind(std::string_view code);        // Empty for an unknown code.
//     std::string other_move_texts(Move) const;    // See abi/extensions.h.
//     static std::vector<CourseLesson> course_lessons();      // See course.hpp.
//     static std::vector<NamedOpening> named_openings();      // See openings.hpp.
//     using Formats = F;                           // See formats.hpp.
//     using Draft = D;                             // See edit.hpp.
#pragma once

#include "../abi/game.h"
#include "edit.hpp"
#include "explain.hpp"
#include "formats.hpp"
#include "options.hpp"
#include "random.hpp"
#include "taps.hpp"
#include "view.hpp"

#include <array>

namespace kansosen {

using Move = ks_move;
using Scores = std::array<std::int64_t, 2>;

// Texts are literals, or otherwise live until the process ends.
struct GameInfo {
    const char* id = nullptr;
    const char* name = nullptr;
    const char* summary = "";
    const char* rules = nullptr;
    const char* start_help = nullptr;
    std::uint32_t rules_version = 1;
    std::uint32_t flags = 0;
    std::array<const char*, 2> seat_names{translatable("First player"),
                                          translatable("Second player")};
    std::array<Piece, 2> seat_pieces{Piece{.owner = 0}, Piece{.owner = 1}};
    std::vector<Option> options{};
    std::vector<ks_color> colors{};
    std::int32_t evaluation_scale = 100;   // The evaluate() that expects 3 results in 4.
    std::int32_t evaluation_per_point = 0; // If evaluate() estimates the final margin.
};

struct Outcome {
    Seat winner = nobody;
    bool outright = false;

    static Outcome draw() { return {}; } // Whatever the scores are.
    static Outcome won_outright(Seat seat) { return {seat, true}; }
    static Outcome by_scores(const Scores& scores) {
        return scores[0] == scores[1] ? draw() : Outcome{scores[0] > scores[1] ? 0 : 1, false};
    }

    [[nodiscard]] ks_verdict verdict_for(Seat seat) const {
        if (winner == nobody) {
            return KS_DRAW;
        }
        return winner == seat ? KS_WIN : KS_LOSS;
    }

    bool operator==(const Outcome&) const = default;
};

// Writes moves straight into the caller's buffer, and counts those that do not fit.
class MoveList {
public:
    MoveList(Move* moves, std::int32_t capacity) : m_moves(moves), m_capacity(capacity) {}

    void add(Move move) {
        if (m_count < m_capacity) {
            m_moves[m_count] = move;
        }
        ++m_count;
    }

    [[nodiscard]] std::int32_t count() const { return static_cast<std::int32_t>(m_count); }

private:
    // Wider than a Move, so that the compiler knows that writing a move cannot change them.
    Move* m_moves;
    std::int64_t m_capacity;
    std::int64_t m_count = 0;
};

} // namespace kansosen
