#include "details.hpp"
#include "dialects.hpp"
#include "fen.hpp"

namespace kansosen::othello {
namespace {

std::string pgn_tag(const char* name, std::string_view value) {
    std::string text;
    for (const char symbol : on_one_line(value.empty() ? "?" : value)) {
        text += symbol == '"' || symbol == '\\' ? std::string{'\\', symbol} : std::string{symbol};
    }
    return "[" + (name + (" \"" + text + "\"]\n"));
}

std::string pgn_date(std::string date) {
    constexpr std::string_view unknown = "????.??.??";
    std::ranges::replace(date, '-', '.');
    return date.append(unknown.substr(std::min(date.size(), unknown.size())));
}

std::string pgn_result_text(const std::optional<StatedResult>& result) {
    if (!result) {
        return "*";
    }
    if (const auto& scores = result->scores) {
        std::string discs =
            std::to_string((*scores)[black]) + "-" + std::to_string((*scores)[white]);
        const std::optional<StatedResult> read_back = result_in_discs(discs);
        if (read_back && read_back->winner == result->winner && discs != "0-0") {
            return discs;
        }
    }
    return result->winner == nobody ? "1/2-1/2" : result->winner == black ? "1-0" : "0-1";
}

} // namespace

std::string write_pgn(const FileGame& game) {
    constexpr std::size_t longest_line = 79;
    const GameDetails& details = game.details;
    const Diagram start = Diagram::parse(game.start);
    const std::string result = pgn_result_text(details.result);
    std::string text = pgn_tag("Event", details.event) + pgn_tag("Date", pgn_date(details.date)) +
                       pgn_tag("Black", details.names[black]) +
                       pgn_tag("White", details.names[white]) + pgn_tag("Result", result);
    if (details.result && details.result->is_resignation) {
        text += pgn_tag("Termination", "resigned");
    }
    if (start != Diagram{}) {
        text += pgn_tag("FEN", write_fen(start));
    }
    std::size_t line_length = longest_line;
    const auto put = [&](const std::string& words) {
        const bool fits = line_length + 1 + words.size() <= longest_line;
        text += (fits ? " " : "\n") + words;
        line_length = (fits ? line_length + 1 : 0) + words.size();
    };
    for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
        put((ply % 2 == 0 ? std::to_string(ply / 2 + 1) + ". " : "") +
            (game.moves[ply] == pass_move ? "pass" : square_text(game.moves[ply])));
    }
    put(result);
    return text + "\n\n";
}

} // namespace kansosen::othello
