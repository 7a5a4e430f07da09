#include "notation.hpp"

#include <kansosen/sdk/notation.hpp>

namespace kansosen::shogi {
namespace {

// By seat and unpromoted kind.
constexpr std::array<std::string_view, 2> letters{"PSBRGK", "psbrgk"};

std::string letter_of(Seat seat, Kind kind) {
    return std::string(kind >= tokin ? "+" : "") + letters[seat][unpromoted(kind)];
}

std::pair<Seat, Kind> piece_of(char letter) {
    for (const Seat seat : {sente, gote}) {
        if (const auto kind = letters[seat].find(letter); kind != std::string_view::npos) {
            return {seat, static_cast<Kind>(kind)};
        }
    }
    throw InvalidInput("A piece is one of K, R, B, G, S and P, in lower case for Gote");
}

void parse_rank(std::string_view text, int rank, Board& board) {
    int column = 0;
    for (; !text.empty() && column < width; text.remove_prefix(1)) {
        if (text[0] >= '1' && text[0] <= '9') {
            column += text[0] - '0';
            continue;
        }
        const bool is_promoted = text[0] == '+' && text.size() > 1;
        text.remove_prefix(is_promoted ? 1 : 0);
        const auto [seat, kind] = piece_of(text[0]);
        if (is_promoted && kind >= gold) {
            throw InvalidInput("A gold or a king cannot be promoted");
        }
        board.put(rank * width + column++, seat, is_promoted ? promoted(kind) : kind);
    }
    if (column != width || !text.empty()) {
        throw InvalidInput("A board has five ranks of five squares, with / between them");
    }
}

void parse_hands(std::string_view text, Board& board) {
    for (; !text.empty(); text.remove_prefix(1)) {
        const bool is_counted = text[0] >= '1' && text[0] <= '9' && text.size() > 1;
        const int count = is_counted ? text[0] - '0' : 1;
        text.remove_prefix(is_counted ? 1 : 0);
        const auto [seat, kind] = piece_of(text[0]);
        if (kind == king || board.hands[seat][kind] + count > 2) {
            throw InvalidInput("A hand has no king, and at most two pieces of a kind");
        }
        board.hands[seat][kind] = static_cast<std::uint8_t>(board.hands[seat][kind] + count);
    }
}

// Pieces may be missing, as they are in problems.
void check_pieces(const Board& board) {
    std::array<int, tokin> counts{};
    for (const Seat seat : {sente, gote}) {
        Squares barred = last_rank(seat);
        for (Squares pieces = board.sides[seat]; pieces != 0;) {
            const int square = take_first(pieces);
            ++counts[unpromoted(board.kinds[square])];
            if (board.kinds[square] == pawn && has(barred, square)) {
                throw InvalidInput(
                    "The pawn on {1} is on its last rank, or is the second in its file",
                    square_text(square));
            }
            barred |= board.kinds[square] == pawn ? file_of(square) : 0;
        }
        for (int kind = 0; kind < hand_kinds; ++kind) {
            counts[kind] += board.hands[seat][kind];
        }
        if (board.owner(board.kings[seat]) != seat || board.kinds[board.kings[seat]] != king) {
            throw InvalidInput("Each side needs a king");
        }
    }
    if (std::ranges::max(counts) > 2) {
        throw InvalidInput("There are at most two pieces of a kind");
    }
    if (board.is_in_check(other(board.turn))) {
        throw InvalidInput("The side that has just moved cannot be in check");
    }
}

std::string file_digit(int square) {
    return std::to_string(width - square % width);
}

std::string square_digits(int square) {
    return file_digit(square) + std::to_string(square / width + 1);
}

// `signs` are those of a step, a capture and a drop.
std::string western_text(const Board& board, Action action, std::string (*name)(int),
                         const std::array<const char*, 3>& signs) {
    const bool needs_origin = !action.is_drop() && rivals(board, action) != 0;
    return letter_of(sente, board.kind_moved(action)) + (needs_origin ? name(action.from) : "") +
           signs[action.is_drop()                   ? 2
                 : has(board.occupied(), action.to) ? 1
                                                    : 0] +
           name(action.to) + promotion_sign(board, action);
}

std::string csa_text(const Board& board, Action action) {
    constexpr std::array codes{"FU", "GI", "KA", "HI", "KI", "OU", "TO", "NG", "UM", "RY"};
    const Kind kind = board.kind_moved(action);
    return (board.turn == sente ? "+" : "-") +
           (action.is_drop() ? "00" : square_digits(action.from)) + square_digits(action.to) +
           codes[action.promotes ? promoted(kind) : kind];
}

std::string square_and_piece(const Board& board, Action action, bool is_recapture) {
    constexpr std::array names{"歩", "銀", "角", "飛", "金", "玉", "と", "成銀", "馬", "龍"};
    return (is_recapture ? "同" : japanese_square(action.to)) + names[board.kind_moved(action)];
}

// Tells a piece from its rival: by going up, across or back, or else straight, left or right.
const char* distinction(const Board& board, Action action, int rival) {
    const int forward = board.turn == sente ? 1 : -1;
    const auto rise = [&](int from) {
        return std::clamp(forward * (from / width - action.to / width), -1, 1);
    };
    if (rise(action.from) != rise(rival)) {
        return std::array{"引", "寄", "上"}[rise(action.from) + 1];
    }
    const bool slides = patterns[board.kinds[rival]].find('x') != std::string_view::npos;
    if (!slides && action.from % width == action.to % width) {
        return "直";
    }
    return forward * (action.from % width - rival % width) < 0 ? "左" : "右";
}

} // namespace

Board parse_sfen(std::string_view text) {
    const std::vector<std::string_view> words = split_words(text);
    if (words.size() < 3 || words.size() > 4 || (words[1] != "b" && words[1] != "w") ||
        (words.size() == 4 && words[3].find_first_not_of("0123456789") != std::string_view::npos)) {
        throw InvalidInput("A position is SFEN, such as \"{1}\"", start_sfen);
    }
    Board board{.turn = words[1] == "b" ? sente : gote};
    std::string_view ranks = words[0];
    for (int rank = 0; rank < width; ++rank) {
        const std::size_t end = rank + 1 < width ? ranks.find('/') : std::string_view::npos;
        parse_rank(ranks.substr(0, end), rank, board);
        ranks = end == std::string_view::npos ? "" : ranks.substr(end + 1);
    }
    parse_hands(words[2] == "-" ? "" : words[2], board);
    check_pieces(board);
    return board;
}

// A search that learns from positions' texts calls this for each of its leaves.
std::string sfen_of(const Board& board) {
    std::string text;
    text.reserve(48);
    for (int square = 0; square < square_count; ++square) {
        if (square > 0 && square % width == 0) {
            text += '/';
        }
        if (const Seat seat = board.owner(square); seat != nobody) {
            text += letter_of(seat, board.kinds[square]);
        } else if (square % width > 0 && board.owner(square - 1) == nobody) {
            ++text.back();
        } else {
            text += '1';
        }
    }
    text += board.turn == sente ? " b " : " w ";
    for (const Seat seat : {sente, gote}) {
        for (const Kind kind : {rook, bishop, gold, silver, pawn}) {
            if (const int count = board.hands[seat][kind]; count > 0) {
                text.append(count == 2 ? "2" : "").push_back(letters[seat][kind]);
            }
        }
    }
    text += text.back() == ' ' ? "- 1" : " 1";
    return text;
}

std::string square_text(int square) {
    return file_digit(square) + static_cast<char>('a' + square / width);
}

std::string kanji_rank(int square) {
    return std::array{"一", "二", "三", "四", "五"}[square / width];
}

std::string japanese_square(int square) {
    return file_digit(square) + kanji_rank(square);
}

Squares rivals(const Board& board, Action action) {
    Squares alike = 0;
    for (Squares pieces = board.sides[board.turn]; pieces != 0;) {
        const int square = take_first(pieces);
        if (square != action.from && board.kinds[square] == board.kind_moved(action)) {
            alike |= only(square);
        }
    }
    return board.attackers(board.turn, alike, action.to, board.occupied());
}

const char* promotion_sign(const Board& board, Action action) {
    return action.promotes ? "+" : board.has_choice(action) ? "=" : "";
}

std::string usi_text(const Board& board, Action action) {
    return (action.is_drop() ? letter_of(sente, board.kind_moved(action)) + '*'
                             : square_text(action.from)) +
           square_text(action.to) + (action.promotes ? "+" : "");
}

std::string japanese_text(const Board& board, Action action, bool is_recapture) {
    std::string text =
        (board.turn == sente ? "▲" : "△") + square_and_piece(board, action, is_recapture);
    if (Squares others = rivals(board, action); others != 0) {
        text += action.is_drop() ? "打" : distinction(board, action, take_first(others));
    }
    return text + (action.promotes ? "成" : board.has_choice(action) ? "不成" : "");
}

std::string kif_text(const Board& board, Action action, bool is_recapture) {
    return square_and_piece(board, action, is_recapture) + (action.promotes ? "成" : "") +
           (action.is_drop() ? "打" : '(' + square_digits(action.from) + ')');
}

std::string other_texts(const Board& board, Action action) {
    return western_text(board, action, square_text, {"-", "x", "*"}) + ' ' +
           western_text(board, action, square_digits, {"-", "x", "*"}) + ' ' +
           western_text(board, action, square_digits, {"", "x", "'"}) + ' ' +
           csa_text(board, action) + ' ' + japanese_text(board, action);
}

} // namespace kansosen::shogi
