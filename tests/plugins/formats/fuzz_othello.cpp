// libFuzzer's entry to Othello's readers and writers without core, which is many times faster.
#include "othello/formats/formats.hpp"

namespace kansosen::othello {
namespace {

std::vector<FileGame> games_in(std::string_view bytes) {
    // Core passes only UTF-8 as text, but the readers must be safe with anything.
    const Input input{"file", bytes, bytes, bytes};
    std::vector<FileGame> games;
    try {
        OthelloFormats::read(input, {{"a.jou", bytes}, {"a.trn", bytes}},
                             [&](const FileGame& game) { games.push_back(game); });
    } catch (const InvalidInput&) {
        games.clear();
    }
    return games;
}

void check_reads_back(const FileGame& game, const char* format) {
    std::string text;
    try {
        text = OthelloFormats::write(format, game);
    } catch (const Error& failure) {
        if (failure.status() == KS_UNSUPPORTED) {
            return;
        }
        throw;
    }
    const std::vector<FileGame> again = games_in(text);
    if (again.size() != 1 || again[0].error || again[0].start != game.start ||
        again[0].moves != game.moves) {
        throw std::logic_error("This does not read back: " + text);
    }
}

} // namespace
} // namespace kansosen::othello

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace kansosen;
    constexpr std::array formats{"transcript", "ggf", "sgf", "pgn"};
    for (const FileGame& game : othello::games_in({data, size})) {
        if (!game.error) {
            othello::check_reads_back(game, formats.at(size % formats.size()));
            break;
        }
    }
    return 0;
}
