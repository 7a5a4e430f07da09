// Minishogi: shogi on five files and five ranks.
#include "../../common/translations.hpp"
#include "course.hpp"
#include "formats.hpp"
#include "notation.hpp"
#include "presentation.hpp"

#include <kansosen/sdk/plugin.hpp>
#include <kansosen/sdk/repetition.hpp>

namespace kansosen::shogi {

class Minishogi {
public:
    using Formats = Kifu;

    // No move is irreversible, since a captured piece can come back and be lost again.
    static constexpr RepetitionRule repetition_rule{.times = 4};

    Minishogi() : Minishogi(parse_sfen(start_sfen)) {}
    explicit Minishogi(const Board& board) : m_board(board), m_has_move(board.has_move()) {}

    static GameInfo info() {
        return {
            .id = "shogi-5x5",
            .name = translatable("Minishogi"),
            .summary =
                translatable("Checkmate the king, with the help of the pieces that you take."),
            .rules = translatable(
                "Your pieces point at your opponent, and Sente moves first. On each piece, a dot "
                "shows a step of one square and an arrowhead shows a slide. The king (玉 or 王) "
                "steps any way, the gold (金) any way but diagonally back, the silver (銀) forward "
                "or diagonally, and the pawn (歩) forward. The rook (飛) slides along ranks and "
                "files, and the bishop (角) diagonally. No piece jumps.\n\n"
                "Move onto an opponent's piece to take it into your hand. Instead of moving, you "
                "may drop a piece from your hand on an empty square, unpromoted. A pawn may not be "
                "dropped on the last rank, in a file that has an unpromoted pawn of yours, or to "
                "give checkmate.\n\n"
                "A piece that moves into, along or out of the last rank may promote, and turns "
                "red. A pawn must. A promoted pawn (と) or silver (全) moves as a gold. A rook "
                "becomes a dragon (龍) and a bishop a horse (馬), which can also step any way. "
                "Golds and kings do not promote. A move's name ends in + if it promotes, and in = "
                "if it declines to.\n\n"
                "An attacked king is in check, and no move may leave yours so. If you have no "
                "legal move, you lose. When a position stands for the fourth time, Sente loses, "
                "unless Gote has given check with every move since the first time: then Gote "
                "loses. A game is drawn after 500 moves by each side."),
            .seat_names = {translatable("Sente"), translatable("Gote")},
            .seat_pieces = {side_mark(sente), side_mark(gote)},
            .colors = palette()};
    }

    static Minishogi parse(std::string_view text) { return Minishogi(parse_sfen(text)); }
    [[nodiscard]] std::string text() const { return sfen_of(m_board); }
    [[nodiscard]] std::uint64_t hash() const { return m_board.hash(); }

    [[nodiscard]] Seat to_move() const { return m_has_move ? m_board.turn : nobody; }

    void legal_moves(MoveList& moves) const {
        std::ignore = m_board.find_move([&](Action action) {
            moves.add(action.move());
            return false;
        });
    }

    void play(Move move) {
        m_board.play(Action::of(move));
        m_has_move = m_board.has_move();
    }

    [[nodiscard]] Outcome outcome() const { return Outcome::won_outright(other(m_board.turn)); }

    [[nodiscard]] Text win_reason() const {
        return m_board.is_in_check(m_board.turn) ? Text("checkmate") : Text("a stalemate");
    }

    static RepetitionResult judge_repetition(const std::vector<Minishogi>& cycle) {
        for (const Seat seat : {sente, gote}) {
            if (std::ranges::all_of(cycle, [&](const Minishogi& position) {
                    return position.m_board.turn != seat || position.m_board.is_in_check(seat);
                })) {
                return {seat, Text("the ban on perpetual check")};
            }
        }
        return {gote, Text("a fourfold repetition")};
    }

    [[nodiscard]] std::string move_text(Move move) const {
        return usi_text(m_board, Action::of(move));
    }

    [[nodiscard]] std::string other_move_texts(Move move) const {
        return other_texts(m_board, Action::of(move));
    }

    [[nodiscard]] Text move_name(Move move) const { return name_of(m_board, Action::of(move)); }
    [[nodiscard]] std::vector<Tap> taps(Move move) const {
        return taps_of(m_board, Action::of(move));
    }
    void view(View& view) const { draw_board(m_board, view); }

    [[nodiscard]] Text why_illegal(const std::vector<Target>& taps) const {
        return refusal(m_board, taps);
    }

    static std::vector<CourseLesson> course_lessons() { return whole_course(); }

private:
    Board m_board;
    bool m_has_move;
};

namespace {

std::vector<Translation> translations() {
    std::vector<Translation> all = bundled_translations();
    all.push_back({"ja", {second_in_japanese}});
    return all;
}

} // namespace

} // namespace kansosen::shogi

KANSOSEN_PLUGIN({.name = kansosen::translatable("Minishogi"),
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::shogi::translations()},
                game<kansosen::shogi::Minishogi>())
