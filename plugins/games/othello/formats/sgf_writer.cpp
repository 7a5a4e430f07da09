#include "details.hpp"
#include "dialects.hpp"
#include "reading/sgf.hpp"

namespace kansosen::othello {
namespace {

using SgfLines = std::vector<const std::vector<ks_move>*>;

std::string sgf_property(const char* name, std::string_view value) {
    std::string text;
    for (const char symbol : on_one_line(value)) {
        text += symbol == ']' || symbol == '\\' ? std::string{'\\', symbol} : std::string{symbol};
    }
    return value.empty() ? "" : name + ("[" + text + "]");
}

std::string sgf_discs(const char* name, Bitboard discs) {
    std::string text = discs != 0 ? name : "";
    while (discs != 0) {
        text += "[" + square_text(pop_square(discs)) + "]";
    }
    return text;
}

std::string sgf_result_text(const StatedResult& result) {
    if (result.winner == nobody) {
        return "0";
    }
    const std::optional<int> margin = margin_of(result);
    return (result.winner == black ? "B+" : "W+") + (result.is_resignation ? "R"
                                                     : margin ? std::to_string(std::abs(*margin))
                                                              : "");
}

// The lines agree before `ply`, and the first is the main one. One that ends while another goes on
// gets an empty node, which keeps its place.
void write_sgf_branches(SgfLines lines, std::size_t ply, Seat seat, std::string& text) {
    constexpr int no_move = -1;
    const auto move_of = [ply](const std::vector<ks_move>* line) {
        return ply < line->size() ? (*line)[ply] : no_move;
    };
    std::vector<SgfLines> branches;
    while (!lines.empty()) {
        const int move = move_of(lines.front());
        const auto others = std::stable_partition(
            lines.begin(), lines.end(), [&](const auto* line) { return move_of(line) == move; });
        branches.emplace_back(lines.begin(), others);
        lines.erase(lines.begin(), others);
    }
    const bool forks = branches.size() > 1;
    for (const SgfLines& branch : branches) {
        text += forks ? "\n(" : "";
        if (const int move = move_of(branch.front()); move != no_move) {
            // Edax takes a written pass for a move. The colours show one, except at the end.
            if (move != pass_move) {
                text += sgf_property(seat == black ? ";B" : ";W", square_text(move));
            } else if (branch.front()->size() == ply + 1) {
                text += sgf_property(";PL", seat == black ? "W" : "B");
            }
            write_sgf_branches(branch, ply + 1, other(seat), text);
        } else if (forks) {
            text += ";";
        }
        text += forks ? ")" : "";
    }
}

} // namespace

std::string write_sgf(const FileGame& game) {
    const GameDetails& details = game.details;
    const Diagram start = Diagram::parse(game.start);
    std::string text = "(;GM[2]FF[4]CA[UTF-8]SZ[8]" + sgf_property("PB", details.names[black]) +
                       sgf_property("PW", details.names[white]) +
                       sgf_property("EV", details.event) + sgf_property("DT", details.date) +
                       sgf_property("RE", details.result ? sgf_result_text(*details.result) : "");
    for (const auto& [property, name] : sgf_tags) {
        if (const auto tag = details.tags.find(name); tag != details.tags.end()) {
            text += sgf_property(property, tag->second);
        }
    }
    text += "\n" + sgf_discs("AB", start.discs(black)) + sgf_discs("AW", start.discs(white)) +
            sgf_property("PL", start.turn == black ? "B" : "W") + "\n";
    if (start.board.empty() == ~Bitboard{0}) {
        throw Error("SGF cannot hold an empty board", KS_UNSUPPORTED);
    }
    SgfLines lines{&game.moves};
    for (const std::vector<ks_move>& variation : game.variations) {
        lines.push_back(&variation);
    }
    write_sgf_branches(lines, 0, start.turn, text);
    return text + ")\n";
}

} // namespace kansosen::othello
