#include "core/learn/puzzle_stream.hpp"

#include "core/base/language.hpp"

#include <cmath>

namespace kansosen {
namespace {

constexpr std::size_t puzzles_kept_ready = 2;

// For the first puzzle, which the player waits for, the second, and all later ones.
constexpr std::array stream_patience{8, 24, 60};

// So that a player between two difficulties meets both, and the easier one more often.
constexpr std::int64_t furthest_below = 250;
constexpr std::int64_t furthest_above = 150;

int difficulty_near(double rating) {
    int difficulty = 1;
    while (difficulty < hardest_puzzle &&
           2 * rating > puzzle_rating(difficulty) + puzzle_rating(difficulty + 1)) {
        ++difficulty;
    }
    return difficulty;
}

} // namespace

double puzzle_rating(int difficulty) {
    constexpr std::array<double, hardest_puzzle> ratings{250, 600, 1050, 1450, 1900};
    return ratings.at(static_cast<std::size_t>(difficulty - 1));
}

PuzzleStream::PuzzleStream(PuzzleJudges judges, std::uint64_t seed, std::function<double()> rating,
                           std::function<void()> on_change)
    : m_finder(std::move(judges)), m_random(seed), m_rating(std::move(rating)),
      m_on_change(std::move(on_change)) {}

void PuzzleStream::prepare() {
    if (m_finder.is_searching() || m_ready.size() >= puzzles_kept_ready) {
        return;
    }
    m_is_dry = false;
    m_error.clear();
    const auto whim = static_cast<double>(m_random.between(-furthest_below, furthest_above));
    PuzzleWish wish{
        .seed = m_random.next(), .difficulty = difficulty_near(m_rating() + whim), .seen = m_seen};
    wish.patience = stream_patience.at(std::min(m_seen.size(), stream_patience.size() - 1));
    m_finder.find(std::move(wish),
                  [this](std::optional<WinPuzzle> found, const std::string& error) {
                      receive(std::move(found), error);
                  });
}

std::optional<WinPuzzle> PuzzleStream::take() {
    if (m_ready.empty()) {
        return std::nullopt;
    }
    const double rating = m_rating();
    const auto nearest = std::ranges::min_element(m_ready, {}, [&](const WinPuzzle& puzzle) {
        return std::abs(puzzle_rating(puzzle.difficulty) - rating);
    });
    WinPuzzle puzzle = std::move(*nearest);
    m_ready.erase(nearest);
    prepare();
    return puzzle;
}

void PuzzleStream::receive(std::optional<WinPuzzle> found, const std::string& error) {
    m_is_dry = !found;
    m_error = error;
    try {
        if (found) {
            m_seen.insert(found->position().text());
            m_ready.push_back(std::move(*found));
            prepare();
        }
    } catch (const Error& failure) {
        m_is_dry = true;
        m_error = message_of(failure);
    }
    m_on_change();
}

} // namespace kansosen
