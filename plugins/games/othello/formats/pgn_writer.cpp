#include "reading/pgn_writer.hpp"

#include "details.hpp"
#include "dialects.hpp"
#include "fen.hpp"

namespace kansosen::othello {
namespace {

std::string pgn_result_text(const std::optional<StatedResult>& result) {
    if (result && result->scores) {
        const auto& scores = *result->scores;
        std::string discs = std::to_string(scores[black]) + "-" + std::to_string(scores[white]);
        const std::optional<StatedResult> read_back = result_in_discs(discs);
        if (read_back && read_back->winner == result->winner && discs != "0-0") {
            return discs;
        }
    }
    return pgn_points(result);
}

} // namespace

std::string write_pgn(const FileGame& game) {
    PgnStyle style{.move_text = [](ks_move move) { return square_text(move); },
                   .pass = pass_move,
                   .result = pgn_result_text(game.details.result)};
    if (const Diagram start = Diagram::parse(game.start); start != Diagram{}) {
        style.last_tags = {{"SetUp", "1"}, {"FEN", write_fen(start)}};
    }
    return write_pgn_game(game, style);
}

} // namespace kansosen::othello
