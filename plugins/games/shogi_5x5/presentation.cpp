#include "presentation.hpp"

#include "notation.hpp"

#include <kansosen/sdk/grid.hpp>

namespace kansosen::shogi {
namespace {

enum : ks_color_role { wood = KS_COLOR_CUSTOM, black_ink, red_ink, mark_ink, ruling };

constexpr const char* wedge = "M50 0L84 12L95 100H5L16 12Z";

constexpr std::array<const char*, kind_count> names{
    translatable("pawn"),          translatable("silver"),
    translatable("bishop"),        translatable("rook"),
    translatable("gold"),          translatable("king"),
    translatable("promoted pawn"), translatable("promoted silver"),
    translatable("horse"),         translatable("dragon")};

constexpr std::array<const char*, kind_count> movements{
    translatable("A pawn moves one square forward"),
    translatable("A silver moves one square forward or diagonally"),
    translatable("A bishop slides diagonally"),
    translatable("A rook slides along a rank or a file"),
    translatable("A gold moves one square, but not diagonally back"),
    translatable("A king moves one square"),
    translatable("A promoted pawn moves one square, but not diagonally back"),
    translatable("A promoted silver moves one square, but not diagonally back"),
    translatable("A horse slides diagonally, or moves one square"),
    translatable("A dragon slides along a rank or a file, or moves one square")};

Text by_language(Text words, std::string japanese) {
    return {second_in_japanese.english, std::move(words), std::move(japanese)};
}

Text square_words(int square) {
    return by_language(square_text(square), japanese_square(square));
}

Text side_name(Seat seat) {
    return seat == sente ? Text("Sente") : Text("Gote");
}

// The same as Grid::hand.
Target hand_target(Seat seat, Kind kind) {
    return square_count + seat * hand_kinds + kind;
}

// A dot for each step and an arrowhead for each slide, so that a player needs no kanji.
std::string movement_marks(Kind kind) {
    constexpr std::array<std::array<int, 2>, 9> places{
        {{26, 21}, {50, 13}, {74, 21}, {19, 53}, {}, {81, 53}, {18, 89}, {50, 90}, {82, 89}}};
    constexpr std::array arrowheads{
        "m-5-5l13 3l-10 10z", "m0-7l6 12h-12z",    "m5-5l-3 13l-10-10z", "m-6 0l11-6v12z",   "",
        "m6 0l-11 6v-12z",    "m-5 5l3-13l10 10z", "m0 7l-6-12h12z",     "m5 5l-13-3l10-10z"};
    constexpr const char* dot = "m-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0z";
    std::string path;
    for (int direction = 0; direction < 9; ++direction) {
        if (const char way = patterns[kind][direction]; way != '.') {
            const auto [x, y] = places[direction];
            path += 'M' + std::to_string(x) + ' ' + std::to_string(y);
            path += way == 'x' ? arrowheads[direction] : dot;
        }
    }
    return path;
}

Piece piece_of(Seat seat, Kind kind, float facing = 0) {
    constexpr std::array kanji{"歩", "銀", "角", "飛", "金", "玉", "と", "全", "馬", "龍"};
    constexpr std::array sizes{0.94F, 1.0F, 1.03F, 1.03F, 1.0F, 1.06F};
    const bool is_promoted = kind >= tokin;
    return {.owner = seat,
            .shape = KS_PIECE_FIGURE,
            .label = kind == king && seat == gote ? "王" : kanji[kind],
            .figures = {{wedge}, {movement_marks(kind), is_promoted ? red_ink : mark_ink}},
            .facing = facing,
            .scale = sizes[unpromoted(kind)],
            .color = wood,
            .label_color = is_promoted ? red_ink : black_ink,
            .label_scale = 1.05F};
}

// Files are numbered along the top, and ranks down the right.
void rule_board(Grid& grid, View& view) {
    const Point middle = grid.center(square_count / 2);
    constexpr float half = width / 2.0F;
    for (int line = 0; line <= width; ++line) {
        const float at = static_cast<float>(line) - half;
        const float weight = line % width == 0 ? 0.035F : 0.018F;
        view.lines.push_back(
            {{middle.x + at, middle.y - half}, {middle.x + at, middle.y + half}, weight, ruling});
        view.lines.push_back(
            {{middle.x - half, middle.y + at}, {middle.x + half, middle.y + at}, weight, ruling});
    }
    for (int rank = 0; rank < width; ++rank) {
        Label& label = view.labels.at(width + rank);
        label.center.x = view.width - label.center.x;
        label.text = by_language(label.text, kanji_rank(rank * width));
    }
}

Text check_refusal(const Board& board) {
    return board.is_in_check(board.turn)
               ? Text("{1}'s king is in check, and that does not save it", side_name(board.turn))
               : Text("That would put {1}'s king in check", side_name(board.turn));
}

Text first_tap_refusal(const Board& board, Target target) {
    const bool is_hand = target >= square_count;
    const Seat seat = is_hand ? (target - square_count) / hand_kinds : board.owner(target);
    if (seat == nobody ||
        (is_hand && board.hands[seat][(target - square_count) % hand_kinds] == 0)) {
        return {translatable("Choose one of {1}'s pieces, on the board or in hand"),
                side_name(board.turn)};
    }
    if (seat != board.turn) {
        return {translatable("That piece is {1}'s: each side's pieces point at the other"),
                side_name(seat)};
    }
    if (!is_hand && board.kinds[target] == king) {
        return translatable("The king has no safe square");
    }
    const bool is_stuck = is_hand || (reaches[seat][board.kinds[target]][target] &
                                      reaches[seat][king][target] & ~board.sides[seat]) == 0;
    return is_stuck && !board.is_in_check(seat) ? Text("That piece has nowhere to go")
                                                : check_refusal(board);
}

Text drop_refusal(const Board& board, Action drop) {
    const bool is_pawn = board.kind_moved(drop) == pawn;
    if (has(board.occupied(), drop.to)) {
        return translatable("A piece is dropped on an empty square");
    }
    if (is_pawn && has(last_rank(board.turn), drop.to)) {
        return translatable("A pawn cannot be dropped on the last rank, where it could never move");
    }
    if (is_pawn && has(board.pawn_files(board.turn), drop.to)) {
        return translatable("A side cannot have two unpromoted pawns in one file");
    }
    return board.leaves_check(drop) ? check_refusal(board)
                                    : Text("A dropped pawn may give check, but not checkmate");
}

Text step_refusal(const Board& board, Action step) {
    const Kind kind = board.kinds[step.from];
    if (!has(reaches[board.turn][kind][step.from], step.to)) {
        return movements[kind];
    }
    if ((between[step.from][step.to] & board.occupied()) != 0) {
        return translatable("No piece can jump over another");
    }
    return board.owner(step.to) == board.turn ? Text("A side cannot take its own piece")
                                              : check_refusal(board);
}

} // namespace

// A board of kaya, with pieces of the paler boxwood.
std::vector<ks_color> palette() {
    return {{KS_COLOR_BOARD, 0xFFDFAE5E, 0xFFC6954A},    {KS_COLOR_CELL, 0xFFDFAE5E, 0xFFC6954A},
            {KS_COLOR_CELL_ALT, 0xFFA9733A, 0xFF8C5D2C}, {KS_COLOR_INK, 0xFF33200C, 0xFF2B1A08},
            {KS_COLOR_LABEL, 0xFF4A2F10, 0xFF38230A},    {KS_COLOR_SEAT_0, 0xFF23201C, 0xFF23201C},
            {KS_COLOR_SEAT_1, 0xFFFAF7F0, 0xFFF0ECE2},   {wood, 0xFFFBEBC4, 0xFFF3DFB0},
            {black_ink, 0xFF1C140C, 0xFF1C140C},         {red_ink, 0xFFBE1616, 0xFFB51212},
            {mark_ink, 0xFF7A5526, 0xFF74501F},          {ruling, 0xFF4A2F10, 0xFF38230A}};
}

Piece side_mark(Seat seat) {
    return {.owner = seat, .shape = KS_PIECE_FIGURE, .figures = {{wedge}}};
}

void draw_board(const Board& board, View& view) {
    Grid grid(view, width, width,
              {.turns_for_seat_1 = true,
               .gap = 0,
               .corner_radius = 0,
               .hand_slots = hand_kinds,
               .column_names = "5 4 3 2 1",
               .row_names = "a b c d e"});
    rule_board(grid, view);
    for (int square = 0; square < square_count; ++square) {
        grid[square].name = square_words(square);
        if (const Seat seat = board.owner(square); seat != nobody) {
            const Kind kind = board.kinds[square];
            grid.put(square, piece_of(seat, kind, grid.facing(seat)),
                     Text("{1}'s {2}", side_name(seat), names[kind]));
        }
    }
    for (const Seat seat : {sente, gote}) {
        for (const Kind kind : {pawn, silver, bishop, rook, gold}) {
            const int count = board.hands[seat][kind];
            Piece piece = piece_of(seat, kind, grid.facing(seat));
            piece.scale *= 0.9F; // To fit the tray's round ends.
            grid.hold(seat, kind, std::move(piece), count,
                      Text("{1}'s hand, {2}: {3}", side_name(seat), names[kind], count));
        }
    }
    if (board.is_in_check(board.turn) && board.has_move()) {
        view.status = Text("Check");
    }
}

std::vector<Tap> taps_of(const Board& board, Action action) {
    const Kind kind = board.kind_moved(action);
    std::vector taps{Tap::from(action.is_drop() ? hand_target(board.turn, kind) : action.from),
                     Tap::to(action.to)};
    if (board.has_choice(action)) {
        const Tap choice =
            action.promotes ? Tap::choice(0, Text("Promote"), piece_of(board.turn, promoted(kind)))
                            : Tap::choice(1, Text("Do not promote"), piece_of(board.turn, kind));
        taps.push_back(choice.with_prompt(Text("Promote the {1}?", names[kind])));
    }
    return taps;
}

Text name_of(const Board& board, Action action) {
    Text words = names[board.kind_moved(action)];
    if (!action.is_drop() && rivals(board, action) != 0) {
        words = Text("{1} from {2}", words, square_text(action.from));
    }
    words = Text(action.is_drop()                   ? translatable("{1} drop on {2}")
                 : has(board.occupied(), action.to) ? translatable("{1} takes {2}")
                                                    : translatable("{1} to {2}"),
                 words, square_text(action.to) + promotion_sign(board, action));
    return by_language(words, japanese_text(board, action));
}

Text refusal(const Board& board, const std::vector<Target>& taps) {
    if (taps.size() == 1) {
        return first_tap_refusal(board, taps[0]);
    }
    if (taps.size() > 2 || taps[1] >= square_count) {
        return {};
    }
    return taps[0] < square_count
               ? step_refusal(board, {taps[0], taps[1]})
               : drop_refusal(board, {taps[0] - board.turn * hand_kinds, taps[1]});
}

} // namespace kansosen::shogi
