#include "details.hpp"
#include "dialects.hpp"
#include "reading/annotations.hpp"
#include "reading/sgf.hpp"

namespace kansosen::othello {
namespace {

using SgfLines = std::vector<const std::vector<ks_move>*>;

// A bracket that starts a line is escaped too, or it might be taken for the next game's.
std::string sgf_text(const char* name, std::string_view value) {
    std::string text;
    for (const char symbol : value) {
        const bool is_special =
            symbol == ']' || symbol == '\\' || (symbol == '(' && text.ends_with('\n'));
        text += is_special ? std::string{'\\', symbol} : std::string{symbol};
    }
    return value.empty() ? "" : name + ("[" + text + "]");
}

std::string sgf_property(const char* name, std::string_view value) {
    return sgf_text(name, on_one_line(value));
}

std::string sgf_comment(const FileGame& game, const std::vector<ks_move>& moves) {
    const auto comment = game.comments.find(moves);
    return comment != game.comments.end() ? sgf_text("C", comment->second) : "";
}

std::string sgf_time_control(const GameDetails& details) {
    const std::optional<TimeControl> control = time_control_in(details.tags);
    if (!control) {
        return {};
    }
    const bool has_increment = control->increment_ms > 0 && !details.tags.contains("Overtime");
    return sgf_property("TM", in_seconds(control->initial_ms)) +
           sgf_property("OT", has_increment ? in_seconds(control->increment_ms) + " fischer" : "");
}

// Edax takes a written pass for a move. The colours show one, unless it is last or has a comment.
std::string sgf_node(const FileGame& game, const std::vector<ks_move>& line, std::size_t ply,
                     Seat seat) {
    const std::string comment =
        sgf_comment(game, {line.begin(), line.begin() + static_cast<std::ptrdiff_t>(ply) + 1});
    if (line[ply] == pass_move) {
        const bool is_needed = line.size() == ply + 1 || !comment.empty();
        return is_needed ? sgf_property(";PL", seat == black ? "W" : "B") + comment : "";
    }
    const bool is_timed =
        &line == &game.moves && ply < game.times.size() && game.times[ply].left_ms != KS_UNTIMED;
    return sgf_property(seat == black ? ";B" : ";W", square_text(line[ply])) +
           sgf_property(seat == black ? "BL" : "WL",
                        is_timed ? in_seconds(game.times[ply].left_ms) : "") +
           comment;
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
    return (result.winner == black ? "B+" : "W+") + (result.is_resignation    ? "R"
                                                     : result.is_loss_on_time ? "T"
                                                     : margin ? std::to_string(std::abs(*margin))
                                                              : "");
}

// The lines agree before `ply`, and the first is the main one. One that ends while another goes on
// gets an empty node, which keeps its place.
void write_sgf_branches(const FileGame& game, SgfLines lines, std::size_t ply, Seat seat,
                        std::string& text) {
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
        if (move_of(branch.front()) != no_move) {
            text += sgf_node(game, *branch.front(), ply, seat);
            write_sgf_branches(game, branch, ply + 1, other(seat), text);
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
    text += sgf_time_control(details) + "\n" + sgf_discs("AB", start.discs(black)) +
            sgf_discs("AW", start.discs(white)) +
            sgf_property("PL", start.turn == black ? "B" : "W") + sgf_comment(game, {}) + "\n";
    if (start.board.empty() == ~Bitboard{0}) {
        throw Error("SGF cannot hold an empty board", KS_UNSUPPORTED);
    }
    SgfLines lines{&game.moves};
    for (const std::vector<ks_move>& variation : game.variations) {
        lines.push_back(&variation);
    }
    write_sgf_branches(game, lines, 0, start.turn, text);
    return text + ")\n";
}

} // namespace kansosen::othello
