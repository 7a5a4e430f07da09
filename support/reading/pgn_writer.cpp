#include "reading/pgn_writer.hpp"

#include "reading/pgn_comments.hpp"

namespace kansosen {
namespace {

std::string pgn_tag(const std::string& name, std::string_view value) {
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

// The usual seven come first, in their usual order.
std::string pgn_tags(const FileGame& game, const PgnStyle& style) {
    constexpr std::array written_here{"event",     "date", "black",   "white", "result",
                                      "setup",     "fen",  "variant", "game",  "size",
                                      "boardsize", "komi", "gametype"};
    const GameDetails& details = game.details;
    auto others = details.tags;
    const auto take = [&](const char* name) {
        const auto tag = others.extract(name);
        return pgn_tag(name, tag ? tag.mapped() : "");
    };
    std::string text = pgn_tag("Event", details.event) + take("Site") +
                       pgn_tag("Date", pgn_date(details.date)) + take("Round") +
                       pgn_tag("Black", details.names[0]) + pgn_tag("White", details.names[1]) +
                       pgn_tag("Result", style.result);
    if (details.result && details.result->is_resignation) {
        others.try_emplace("Termination", "resigned");
    } else if (details.result && details.result->is_loss_on_time) {
        others.try_emplace("Termination", "time forfeit");
    }
    for (const auto& [name, value] : others) {
        text += is_tag_name(name) && !is_one_of(name, written_here) ? pgn_tag(name, value) : "";
    }
    for (const PgnTag& tag : style.last_tags) {
        text += pgn_tag(std::string(tag.name), tag.value);
    }
    return text;
}

class MoveText {
public:
    MoveText(FileComments comments, const PgnStyle& style)
        : m_style(style), m_comments(std::move(comments)) {}

    void put(const std::string& words) {
        const bool fits = m_line_length + 1 + words.size() <= longest_line;
        m_text += (fits ? " " : "\n") + words;
        m_line_length = (fits ? m_line_length + 1 : 0) + words.size();
    }

    // Edax takes the word "pass" for the start of a move, but skips a comment.
    void put_move(const std::vector<ks_move>& moves, std::size_t ply,
                  const std::string& before = "") {
        if (moves[ply] == m_style.pass) {
            m_needs_number = true;
            return put(before + "{pass}");
        }
        const std::size_t turn = ply + (m_style.second_seat_starts ? 1 : 0);
        const std::string number = std::to_string(turn / 2 + 1) + (turn % 2 == 0 ? ". " : "... ");
        const bool is_numbered = turn % 2 == 0 || m_needs_number || !before.empty();
        m_needs_number = false;
        put(before + (is_numbered ? number : "") + m_style.move_text(moves[ply]));
    }

    // On the first `length` moves. Variations may share moves, but each comment is written once.
    void put_comment(const std::vector<ks_move>& moves, std::size_t length, MoveTime time = {}) {
        const auto comment = m_comments.extract(std::vector<ks_move>(
            moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(length)));
        const std::string text = write_pgn_comment(comment ? comment.mapped() : "", time);
        if (!text.empty()) {
            put(text);
            m_needs_number = true;
        }
    }

    void put_variation(const std::vector<ks_move>& moves, std::size_t fork) {
        for (std::size_t ply = fork; ply < moves.size(); ++ply) {
            put_move(moves, ply, ply == fork ? "(" : "");
            put_comment(moves, ply + 1);
        }
        if (fork < moves.size()) {
            m_text += ')';
            ++m_line_length;
            m_needs_number = true;
        }
    }

    [[nodiscard]] const std::string& text() const { return m_text; }

private:
    static constexpr std::size_t longest_line = 78;

    const PgnStyle& m_style;
    FileComments m_comments; // Those still to be written.
    std::string m_text;
    std::size_t m_line_length = longest_line;
    bool m_needs_number = true;
};

// The ply of the game's move that the variation replaces. One that goes on where the game stops
// repeats the game's last move.
std::size_t fork_of(const std::vector<ks_move>& game, const std::vector<ks_move>& variation,
                    std::optional<ks_move> pass) {
    auto fork = static_cast<std::size_t>(std::ranges::mismatch(game, variation).in1 - game.begin());
    while (fork > 0 && (fork == game.size() || game[fork] == pass)) {
        --fork;
    }
    return fork;
}

} // namespace

std::string write_pgn_game(const FileGame& game, const PgnStyle& style) {
    MoveText moves(game.comments, style);
    moves.put_comment(game.moves, 0);
    for (std::size_t ply = 0; ply < std::max<std::size_t>(game.moves.size(), 1); ++ply) {
        if (ply < game.moves.size()) {
            moves.put_move(game.moves, ply);
            moves.put_comment(game.moves, ply + 1,
                              ply < game.times.size() ? game.times[ply] : MoveTime());
        }
        for (const std::vector<ks_move>& variation : game.variations) {
            if (fork_of(game.moves, variation, style.pass) == ply) {
                moves.put_variation(variation, ply);
            }
        }
    }
    moves.put(style.result);
    return pgn_tags(game, style) + moves.text() + "\n\n";
}

std::string pgn_points(const std::optional<StatedResult>& result) {
    if (!result) {
        return "*";
    }
    if (result->winner == KS_NOBODY) {
        return "1/2-1/2";
    }
    return result->winner == 0 ? "1-0" : "0-1";
}

} // namespace kansosen
