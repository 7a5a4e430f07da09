#include "formats.hpp"

#include "dialects.hpp"

namespace kansosen::othello {
namespace {

constexpr std::size_t telling_bytes = 64 * 1024;

} // namespace

std::vector<Format> OthelloFormats::list() {
    return {{"transcript", translatable("Transcript"), "txt", KS_FORMAT_WRITES},
            {"board", translatable("Board string"), "obf", KS_FORMAT_WRITES},
            {"ggf", "GGF", "ggf", KS_FORMAT_WRITES},
            {"sgf", "SGF", "sgf", KS_FORMAT_WRITES | KS_FORMAT_VARIATIONS},
            {"pgn", "PGN", "pgn", KS_FORMAT_WRITES | KS_FORMAT_VARIATIONS},
            {"wthor", "WTHOR", "wtb", 0, "jou trn"}};
}

// Other games write squares and tags too, so only a legal game makes such a file ours.
int OthelloFormats::recognise(const Input& input) {
    constexpr int plays = 60;
    constexpr int resembles = 10;
    if (looks_like_wthor(input)) {
        return KS_CERTAIN;
    }
    int sureness = input.text.size() > telling_bytes ? 1 : 0;
    const Input head{.text = input.text.substr(0, telling_bytes),
                     .plain_text = input.plain_text.substr(0, telling_bytes)};
    const bool names_othello = read_mixed_text(head, [&](const FileGame& game) {
        sureness = std::max(sureness, game.error ? resembles : plays);
    });
    return names_othello ? KS_CERTAIN : sureness;
}

void OthelloFormats::read(const Input& input, const std::vector<Input>& companions,
                          const GameSink& add) {
    if (looks_like_wthor(input)) {
        read_wthor(input, companions, add);
    } else {
        read_mixed_text(input, add);
    }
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
