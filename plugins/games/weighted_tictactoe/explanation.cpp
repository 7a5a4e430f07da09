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

// Of two lines that fill the board: the cell whose change of hands costs the mover most, if that is
// at least half of all that the played line loses.
std::optional<int> costliest_cell(const Board& board, const Comparison& comparison, Seat mover) {
    const Board played = after_moves(board, comparison.played);
    const Board best = after_moves(board, comparison.best);
    if ((played.free_cells() | best.free_cells()) != 0 || played.line_owner() != nobody ||
        best.line_owner() != nobody) {
        return std::nullopt;
    }
    const auto cost = [&](Cells cells) {
        return total(board.numbers, best.claimed[mover] & cells) -
               total(board.numbers, played.claimed[mover] & cells);
    };
    int costliest = 0;
    for (int cell = 1; cell < cell_count; ++cell) {
        costliest = cost(only(cell)) > cost(only(costliest)) ? cell : costliest;
    }
    const bool is_telling = cost(all_cells) > 0 && 2 * cost(only(costliest)) >= cost(all_cells);
    return is_telling ? std::optional(costliest) : std::nullopt;
}

std::optional<Reason> costly_number(const Board& board, const Comparison& comparison, Seat mover) {
    const std::optional<int> cell = costliest_cell(board, comparison, mover);
    // The host says it better when the best move simply takes the number.
    if (!cell || *cell == comparison.best.front()) {
        return std::nullopt;
    }
    const std::vector<Move>& line = comparison.played;
    const auto ply = static_cast<std::size_t>(std::ranges::find(line, *cell) - line.begin());
    const Board before = after_moves(board, first_of(line, ply));
    const char* code = ply % 2 == 0 ? "number-taken" : "number-conceded";
    if (ply % 2 == 0 && ply > 0 && threats_of(before, other(mover)) == only(*cell) &&
        !std::has_single_bit(before.free_cells())) {
        code = "forced-number";
    }
    return Reason{
        code, {cell_text(*cell), std::to_string(board.numbers[*cell])}, first_of(line, ply + 1)};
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
    // What the best move allows as well is no reason against this one.
    const Board after_best = after_moves(board, {best});
    if (after_best.line_owner() == nobody && threats_of(after_best, other(mover)) != 0) {
        return reasons;
    }
    if (const Cells open = threats_of(next, other(mover)); open != 0) {
        add(Reason{
            "line-allowed", {cell_text(std::countr_zero(open))}, {played, std::countr_zero(open)}});
    } else if (auto threat =
                   double_threat("double-threat-allowed", board, comparison.played, other(mover))) {
        add(double_threat("", board, comparison.best, other(mover)) ? std::nullopt : threat);
    } else {
        add(costly_number(board, comparison, mover));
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
    if (reason.code == "number-taken") {
        return {translatable(
                    "It means taking {1}, worth −{2}, which could have been left to the opponent"),
                place(0), reason.arguments.at(1).substr(1)};
    }
    if (reason.code == "number-conceded") {
        return {translatable("It leads to the opponent getting {1}, which is worth {2}"), place(0),
                reason.arguments.at(1)};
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
    if (code == "number-taken") {
        return translatable("Taking a negative number");
    }
    if (code == "number-conceded") {
        return translatable("Giving up a high number");
    }
    return code == "forced-number" ? Text("Being forced onto a negative number") : Text();
}

} // namespace kansosen::tictactoe
