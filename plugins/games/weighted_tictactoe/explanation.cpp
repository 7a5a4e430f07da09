#include "explanation.hpp"

#include "presentation.hpp"

#include <kansosen/sdk/grid.hpp>

namespace kansosen::tictactoe {
namespace {

// The free cells that would give the seat three in a row.
Cells threats_of(const Board& board, Seat seat) {
    Cells threats = 0;
    for (const Cells line : lines) {
        const Cells lacking = line & ~board.claimed[seat];
        threats |= std::has_single_bit(lacking) ? lacking & board.free_cells() : 0;
    }
    return threats;
}

Board after_moves(Board board, const std::vector<Move>& moves) {
    for (const Move move : moves) {
        board.claimed[board.moves_played() % 2] |= only(move);
    }
    return board;
}

std::vector<Move> first_of(const std::vector<Move>& moves, std::size_t count) {
    return {moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(count)};
}

std::string cell_text(int cell) {
    return square_name(cell % board_width, cell / board_width);
}

// The first move by the seat that leaves it two ways to three in a row, and the other side none.
std::optional<Reason> double_threat(const char* code, const Board& board,
                                    const std::vector<Move>& line, Seat seat) {
    for (std::size_t ply = (board.moves_played() + seat) % 2; ply < line.size(); ply += 2) {
        const Board next = after_moves(board, first_of(line, ply + 1));
        if (next.line_owner() == nobody && std::popcount(threats_of(next, seat)) >= 2 &&
            threats_of(next, other(seat)) == 0) {
            return Reason{
                code, {cell_text(line[ply]), cell_text(line[0])}, first_of(line, ply + 1)};
        }
    }
    return std::nullopt;
}

// A block of the opponent's only threat, on a negative number while a higher one is free.
std::optional<Reason> forced_number(const Board& board, const std::vector<Move>& line, Seat mover) {
    for (std::size_t ply = 2; ply < line.size(); ply += 2) {
        const Board before = after_moves(board, first_of(line, ply));
        const std::int32_t number = board.numbers[line[ply]];
        bool has_higher = false;
        for (Cells left = before.free_cells(); left != 0; left &= left - 1) {
            has_higher = has_higher || board.numbers[std::countr_zero(left)] > number;
        }
        if (threats_of(before, other(mover)) == only(line[ply]) && threats_of(before, mover) == 0 &&
            number < 0 && has_higher) {
            return Reason{"forced-number",
                          {cell_text(line[ply]), std::to_string(number)},
                          first_of(line, ply + 1)};
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Reason> reasons_for(const Board& board, const Comparison& comparison) {
    const Seat mover = board.moves_played() % 2;
    const Move played = comparison.played.front();
    const Move best = comparison.best.front();
    const Board next = after_moves(board, {played});
    if (next.line_owner() != nobody) {
        return {};
    }
    std::vector<Reason> reasons;
    const auto add = [&](std::optional<Reason> reason) {
        if (reason) {
            reasons.push_back(std::move(*reason));
        }
    };
    if ((threats_of(board, mover) & only(best)) != 0) {
        add(Reason{"line-missed", {cell_text(best)}, {best}});
    } else if (!double_threat("", board, comparison.played, mover)) {
        add(double_threat("double-threat-missed", board, comparison.best, mover));
    }
    if (const Cells open = threats_of(next, other(mover)); open != 0) {
        add(Reason{
            "line-allowed", {cell_text(std::countr_zero(open))}, {played, std::countr_zero(open)}});
    } else if (auto threat =
                   double_threat("double-threat-allowed", board, comparison.played, other(mover))) {
        add(std::move(threat));
    } else {
        add(forced_number(board, comparison.played, mover));
    }
    return reasons;
}

Text reason_text(const Reason& reason) {
    const auto place = [&](std::size_t index) {
        const std::string& cell = reason.arguments.at(index);
        return place_name(cell.at(0) - 'a' + board_width * (cell.at(1) - '1'));
    };
    if (reason.code == "line-missed") {
        return {translatable("It misses three in a row, at {1}"), place(0)};
    }
    if (reason.code == "line-allowed") {
        return {translatable("It allows three in a row, at {1}"), place(0)};
    }
    if (reason.code == "double-threat-missed") {
        return {translatable("It misses a double threat, made at {1}"), place(0)};
    }
    if (reason.code == "double-threat-allowed") {
        return {translatable("It allows a double threat, made at {1}"), place(0)};
    }
    if (reason.code == "forced-number") {
        return {translatable("It leads to a forced block at {1}, on a cell worth −{2}"), place(0),
                reason.arguments.at(1).substr(1)};
    }
    throw InvalidInput("There is no reason \"{1}\"", reason.code);
}

Text kind_text(std::string_view code) {
    if (code == "line-missed") {
        return translatable("Missing three in a row");
    }
    if (code == "line-allowed") {
        return translatable("Allowing three in a row");
    }
    if (code == "double-threat-missed") {
        return translatable("Missing a double threat");
    }
    if (code == "double-threat-allowed") {
        return translatable("Allowing a double threat");
    }
    return code == "forced-number" ? Text("Being forced onto a negative number") : Text();
}

} // namespace kansosen::tictactoe
