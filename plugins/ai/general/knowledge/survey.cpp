#include "general/knowledge/survey.hpp"

namespace kansosen::general {
namespace {

constexpr std::size_t most_games = 1000;

// Neighbouring positions say much the same. An odd stride samples both seats.
constexpr std::size_t stride = 3;

// Asking for taps is slow, and a few games show how moves are made.
constexpr std::size_t games_with_taps = 8;

void note_points(const Scores& before, const Position& after, Habits& habits) {
    const Scores scores = after.scores();
    for (const Seat seat : {0, 1}) {
        const double gain = static_cast<double>(scores[seat]) - static_cast<double>(before[seat]);
        (after.is_over() ? habits.points_at_end : habits.points_won) += std::max(gain, 0.0);
        habits.points_lost += std::max(-gain, 0.0);
    }
}

} // namespace

Survey::Survey(Position start)
    : m_start(std::move(start)),
      m_given(find_extension<ks_evaluate_extension>(m_start.game(), KS_EXTENSION_EVALUATE)) {}

bool Survey::reach(double plies, Meter& meter) {
    Walker walker(m_start.game(), meter);
    while (m_habits.plies < plies && m_games.size() < most_games) {
        if (!play_game(walker)) {
            return false;
        }
    }
    return true;
}

// An interrupted game leaves no trace in the result, since it is played again from its seed.
bool Survey::play_game(Walker& walker) {
    Random random(m_games.size());
    Habits habits = m_habits;
    SampledGame game;
    Position position = m_start;
    MoveBuffer moves;
    Mobility mobility{};
    std::array<std::optional<Move>, 2> watched;
    for (std::size_t ply = 0; !position.is_over(); ++ply) {
        if (walker.meter().is_interrupted()) {
            return false;
        }
        const Seat mover = position.to_move();
        walker.list(position, ply, moves);
        mobility[mover] = moves.size();
        habits.plies += 1;
        habits.legal_moves += static_cast<double>(moves.size());
        if (const std::optional<Move> spare = watched[mover]) {
            habits.moves_watched += 1;
            habits.moves_kept += static_cast<double>(std::ranges::count(moves, *spare));
        }
        if (ply % stride == m_games.size() % stride) {
            game.positions.push_back(features_of(position, mobility, walker));
        }
        const Move move = moves[random.below(moves.size())];
        const Move spare = moves[random.below(moves.size())];
        watched[mover] = spare != move ? std::optional(spare) : std::nullopt;
        if (m_games.size() < games_with_taps) {
            habits.moves_tapped += 1;
            habits.taps += static_cast<double>(position.taps(move).size());
        }
        const Scores scores = position.scores();
        walker.play(position, position, move);
        note_points(scores, position, habits);
    }
    const Outcome outcome = position.outcome();
    if (outcome.winner != nobody) {
        game.result = outcome.winner == 0 ? 1 : -1;
    }
    habits.outright_wins += outcome.outright ? 1 : 0;
    m_habits = habits;
    m_games.push_back(std::move(game));
    return true;
}

Features Survey::features_of(const Position& position, const Mobility& mobility, Walker& walker) {
    Features features{};
    read_plain_features(position, mobility, features);
    if (m_given != nullptr) {
        features[lead_feature] =
            features[turn_feature] * static_cast<float>(m_given->evaluate(position.handle()));
        return features;
    }
    read_signs(walker.text(position), [&](std::size_t sign, float amount) {
        std::uint8_t& feature = m_feature_of[sign];
        if (feature == 0 && first_text_feature + m_signs.size() < most_features) {
            feature = static_cast<std::uint8_t>(first_text_feature + m_signs.size());
            m_signs.push_back(sign);
        }
        features[feature] += feature != 0 ? amount : 0;
    });
    return features;
}

} // namespace kansosen::general
