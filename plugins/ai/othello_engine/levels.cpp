#include "levels.hpp"

#include "search/regions.hpp"

namespace kansosen::othello {
namespace {

// Nearly normal, but never beyond three standard deviations: a whim is not an absurdity.
float wobble(Random& random) {
    return static_cast<float>(2 * (random.fraction() + random.fraction() + random.fraction()) - 3);
}

float corner_sense(const Board& board, int square) {
    if ((bit(square) & corners) != 0) {
        return 1;
    }
    return (around[square] & corners & board.empty()) != 0 ? -0.5F : 0;
}

} // namespace

Score Taste::tolerance() const {
    return greed > 0 || corner > 0 ? 2 * unbounded : static_cast<Score>(3 * whim * per_disc);
}

const RootMove& Taste::choose(const Board& board, const Root& root, Random& random) const {
    const RootMove* chosen = &root.best();
    float most = -INFINITY;
    for (const RootMove& move : root.moves()) {
        if (move.is_ceiling || move.move == pass_move || move.reach != root.best().reach) {
            continue;
        }
        const float appeal = insight * static_cast<float>(move.score) / per_disc +
                             greed * static_cast<float>(count(board.opponent ^ move.after.mover)) +
                             corner * corner_sense(board, move.move) + whim * wobble(random);
        if (appeal > most) {
            most = appeal;
            chosen = &move;
        }
    }
    return *chosen;
}

} // namespace kansosen::othello
