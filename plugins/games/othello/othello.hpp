// Othello as the SDK takes a game. A move is a square's number, or `pass`. All that a search calls
// is in this header, so a program can use the type without the plugin.
#pragma once

#include "course.hpp"
#include "evaluation.hpp"
#include "explanation.hpp"
#include "formats/formats.hpp"
#include "openings.hpp"
#include "rules/diagram.hpp"

#include <kansosen/sdk/game.hpp>

namespace kansosen::othello {

class Draft;

class Othello {
public:
    using Formats = OthelloFormats;
    using Draft = othello::Draft;

    static constexpr Move pass = square_count;

    explicit Othello(const Diagram& diagram = {}) : m_diagram(diagram) { find_moves(); }

    static GameInfo info();
    static Othello set_up(const Settings& settings, Random& random);
    void check_start(const Settings& settings) const;
    void view(View& view) const;
    [[nodiscard]] Text why_illegal(const std::vector<Target>& taps) const;

    static Othello parse(std::string_view text) { return Othello(Diagram::parse(text)); }
    [[nodiscard]] std::string text() const { return m_diagram.text(); }

    [[nodiscard]] Seat to_move() const { return m_over ? nobody : m_diagram.turn; }

    void legal_moves(MoveList& moves) const {
        if (m_moves == 0) {
            moves.add(pass);
        }
        for (Bitboard left = m_moves; left != 0;) {
            moves.add(pop_square(left));
        }
    }

    void play(Move move) {
        m_diagram = {move == pass ? board().after_pass() : board().after(move),
                     other(m_diagram.turn)};
        find_moves();
    }

    [[nodiscard]] Scores scores() const {
        if (!m_over) {
            return {count(m_diagram.discs(black)), count(m_diagram.discs(white))};
        }
        const int lead = m_diagram.turn == black ? board().final_margin() : -board().final_margin();
        return {(square_count + lead) / 2, (square_count - lead) / 2};
    }

    static Text amount(std::int64_t count) {
        return {count == 1 ? translatable("1 disc") : translatable("{1} discs"), count};
    }

    [[nodiscard]] Outcome outcome() const { return Outcome::by_scores(scores()); }

    [[nodiscard]] double progress() const {
        constexpr double empty_at_start = count(Board::start().empty());
        // A set-up position may have fewer discs than the start.
        return m_over ? 1 : std::max(0.0, 1 - count(board().empty()) / empty_at_start);
    }

    [[nodiscard]] bool is_pass(Move move) const { return move == pass; }

    [[nodiscard]] std::string move_text(Move move) const {
        return move == pass ? "pass" : square_text(move);
    }

    [[nodiscard]] Text move_name(Move move) const {
        return move == pass ? Text("pass") : Text(square_text(move));
    }

    [[nodiscard]] int evaluate() const { return estimate_margin(board(), m_moves); }

    [[nodiscard]] std::uint64_t hash() const {
        return mix(mix(mix(board().mover) ^ board().opponent) + m_diagram.turn);
    }

    [[nodiscard]] std::vector<Reason> explain(const Comparison& lines) const {
        return reasons_for(board(), lines);
    }

    static Text describe(const Reason& reason) { return reason_text(reason); }
    static Text mistake_kind(std::string_view code) { return kind_text(code); }
    static std::vector<CourseLesson> course_lessons() { return whole_course(); }
    static std::vector<NamedOpening> named_openings() { return all_openings(); }

private:
    [[nodiscard]] const Board& board() const { return m_diagram.board; }

    void find_moves() {
        m_moves = board().moves();
        m_over = m_moves == 0 && board().after_pass().moves() == 0;
    }

    Diagram m_diagram;
    Bitboard m_moves = 0; // Kept because whose turn it is depends on them too.
    bool m_over = false;
};

} // namespace kansosen::othello
