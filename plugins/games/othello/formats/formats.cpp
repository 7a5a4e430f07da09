#include "formats.hpp"

#include "brackets.hpp"
#include "dialects.hpp"

namespace kansosen::othello {
namespace {

constexpr std::size_t telling_bytes = 64 * 1024;

enum class Dialect { transcript, ggf, sgf, pgn, wthor, quest };

struct Recognised {
    Dialect dialect = Dialect::transcript;
    bool names_othello = false;
};

Recognised bracketed_dialect(std::string_view game) {
    std::string head = lower_case(game.substr(0, 2048));
    std::erase_if(head, is_blank);
    const auto at = [&](std::string_view text) { return head.find(text); };
    const std::size_t ggf_at = std::min(at("gm[othello]"), at("gm[reversi]"));
    if (ggf_at != at("gm[2]")) {
        return {ggf_at < at("gm[2]") ? Dialect::ggf : Dialect::sgf, true};
    }
    // GGF has a board or a type, and no semicolons between its moves.
    const std::size_t ggf_sign = std::min({at("bo["), at("ty["), at("]w["), at("]b[")});
    const std::size_t sgf_sign = std::min({at("ff["), at("sz["), at(";w["), at(";b[")});
    return {ggf_sign < sgf_sign ? Dialect::ggf : Dialect::sgf};
}

Recognised dialect_of(const Input& input) {
    if (looks_like_wthor(input)) {
        return {Dialect::wthor, true};
    }
    const std::string_view head = input.text.substr(0, telling_bytes);
    const std::size_t bracket = find_bracketed_game(head);
    for (Cursor lines(head.substr(0, bracket)); !lines.at_end(); lines.take_line()) {
        lines.skip_space();
        if (starts_with_pgn_tag(lines.rest())) {
            return {Dialect::pgn};
        }
    }
    if (bracket != std::string_view::npos) {
        return bracketed_dialect(head.substr(bracket));
    }
    return {looks_like_quest(head) ? Dialect::quest : Dialect::transcript};
}

void read_as(Dialect dialect, const Input& input, const std::vector<Input>& companions,
             const GameSink& add) {
    switch (dialect) {
    case Dialect::transcript:
        return read_transcripts(input.plain_text, add);
    case Dialect::ggf:
        return read_ggf(input.text, add);
    case Dialect::sgf:
        return read_sgf(input.text, add);
    case Dialect::pgn:
        return read_pgn(input.text, add);
    case Dialect::wthor:
        return read_wthor(input, companions, add);
    case Dialect::quest:
        return read_quest(input.text, add);
    }
}

} // namespace

std::vector<Format> OthelloFormats::list() {
    return {{"transcript", translatable("Transcript"), "txt", KS_FORMAT_WRITES},
            {"board", translatable("Board string"), "obf", KS_FORMAT_WRITES},
            {"ggf", "GGF", "ggf", KS_FORMAT_WRITES},
            {"sgf", "SGF", "sgf", KS_FORMAT_WRITES | KS_FORMAT_VARIATIONS},
            {"pgn", "PGN", "pgn", KS_FORMAT_WRITES},
            {"wthor", "WTHOR", "wtb", 0, "jou trn"}};
}

// Other games write squares and tags too, so only a legal game makes such a file ours.
int OthelloFormats::recognise(const Input& input) {
    constexpr int plays = 60;
    constexpr int resembles = 10;
    const Recognised found = dialect_of(input);
    if (found.names_othello) {
        return KS_CERTAIN;
    }
    int sureness = found.dialect == Dialect::transcript ? 0 : resembles;
    const Input head{.text = input.text.substr(0, telling_bytes),
                     .plain_text = input.plain_text.substr(0, telling_bytes)};
    read_as(found.dialect, head, {}, [&](const FileGame& game) {
        sureness = std::max(sureness, game.error ? resembles : plays);
    });
    return sureness == 0 && input.text.size() > telling_bytes ? 1 : sureness;
}

void OthelloFormats::read(const Input& input, const std::vector<Input>& companions,
                          const GameSink& add) {
    read_as(dialect_of(input).dialect, input, companions, add);
}

std::string OthelloFormats::write(std::string_view format, const FileGame& game) {
    if (format == "board") {
        GameLine line(Diagram::parse(game.start));
        std::ranges::for_each(game.moves, [&](int move) { line.play(move); });
        return line.position().text() + "\n";
    }
    if (format == "ggf") {
        return write_ggf(game);
    }
    if (format == "sgf") {
        return write_sgf(game);
    }
    return format == "pgn" ? write_pgn(game) : write_transcript(game);
}

} // namespace kansosen::othello
