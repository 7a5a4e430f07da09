// Othello by rule of thumb: a corner, or else the most central square that touches no corner, or
// else anything. Ties are random.
#include "../../common/translations.hpp"

#include <kansosen/sdk/plugin.hpp>

#include <cstdlib>
#include <limits>

namespace kansosen {
namespace {

// Lower is better. `square` is a move's text, such as "f5".
int reluctance(const std::string& square) {
    constexpr int last_resort = std::numeric_limits<int>::max();
    if (square == "pass") {
        return last_resort;
    }
    // Twice the distance from the centre: 7 on an edge, and 5 beside one.
    const int across = std::abs(2 * (square.at(0) - 'a') - 7);
    const int down = std::abs(2 * (square.at(1) - '1') - 7);
    if (across == 7 && down == 7) {
        return 0;
    }
    const bool touches_corner = across >= 5 && down >= 5;
    return touches_corner ? last_resort : across + down;
}

struct CornerRule {
    static StrategyInfo info() {
        return {.id = "corner-rule",
                .name = translatable("Corner hunter"),
                .summary = translatable(
                    "Takes corners, avoids the squares beside them and prefers the centre."),
                .rank = 10,
                .games = {{.id = "othello", .rules_version = 1}}};
    }

    static void search(const Position& position, const Request& request, SearchHost& host) {
        std::vector<Move> moves = request.moves;
        Random(request.seed).shuffle(moves);
        host.choose(*std::ranges::min_element(
            moves, {}, [&](Move move) { return reluctance(position.move_text(move)); }));
    }
};

} // namespace
} // namespace kansosen

KANSOSEN_PLUGIN({.name = kansosen::translatable("Corner rule"),
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                strategy<kansosen::CornerRule>())
