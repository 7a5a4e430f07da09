#include "prover.hpp"

#include "endgame.hpp"

#include <span>

namespace kansosen::kalah {
namespace {

// A move that stores seeds leaves less to prove. In parts of a seed, for each one stored.
constexpr int shortening_bonus = per_seed / 2;

} // namespace

bool Prover::reaches(const Step& step, int margin) {
    return step.moves_again ? reaches(step.next, margin - step.gain)
                            : !reaches(step.next, step.gain - margin + 1);
}

std::optional<Step> Prover::known_step_reaching(const Pits& pits, int margin) {
    const Bounds* const known = m_table.find(Table<Bounds>::key_of(pits));
    if (known != nullptr && known->pit != store && known->lowest >= margin) {
        return step_from(pits, known->pit);
    }
    for (Side playable = playable_pits(pits); playable != 0;) {
        const Step step = step_from(pits, take_pit(playable));
        if (known_to_reach(step, margin).value_or(false)) {
            return step;
        }
    }
    return std::nullopt;
}

bool Prover::reaches(const Pits& pits, int margin) {
    const int seeds = pits.seeds();
    if (margin <= -seeds || margin > seeds) {
        return margin <= -seeds;
    }
    if (seeds <= endgame_seeds) {
        return endgame_margin(pits, m_work) >= margin;
    }
    const std::uint64_t key = Table<Bounds>::key_of(pits);
    Bounds bounds{static_cast<std::int8_t>(-seeds), static_cast<std::int8_t>(seeds)};
    if (const Bounds* const known = m_table.find(key)) {
        bounds = *known;
    }
    if (margin <= bounds.lowest || margin > bounds.highest) {
        return margin <= bounds.lowest;
    }

    const std::uint64_t nodes_before = m_work.nodes();
    const std::optional<int> pit = pit_reaching(pits, margin, bounds.pit);
    // Every seed goes to one side, so a margin is odd just if their number is.
    const int possible = margin + ((margin + seeds) & 1);
    if (pit) {
        bounds.lowest = static_cast<std::int8_t>(possible);
        bounds.pit = static_cast<std::uint8_t>(*pit);
    } else {
        bounds.highest = static_cast<std::int8_t>(possible - 2);
    }
    const auto effort = static_cast<std::uint8_t>(std::bit_width(m_work.nodes() - nodes_before));
    bounds.worth = std::max(bounds.worth, effort);
    m_table.store(key, bounds);
    return pit.has_value();
}

std::optional<int> Prover::pit_reaching(const Pits& pits, int margin, int favourite) {
    m_work.check();
    std::array<Step, pit_count> open;
    std::size_t open_count = 0;
    for (Side playable = playable_pits(pits); playable != 0;) {
        m_work.count_node();
        const Step step = step_from(pits, take_pit(playable));
        const std::optional<bool> known = known_to_reach(step, margin);
        if (!known) {
            open[open_count++] = step;
        } else if (*known) {
            return step.pit;
        }
    }

    Choices choices;
    for (const Step& step : std::span(open).first(open_count)) {
        const int guess =
            open_count == 1 ? 0 : step.margin_from(m_network.estimate(step.next), per_seed);
        choices.add({.step = step,
                     .promise = guess + shortening_bonus * step.gain +
                                (step.pit == favourite ? remembered_bonus : 0)});
    }
    for (std::size_t place = 0; place < choices.size(); ++place) {
        if (reaches(choices[place].step, margin)) {
            return choices[place].step.pit;
        }
    }
    return std::nullopt;
}

// The answer of reaches(), if it needs no search.
std::optional<bool> Prover::known_to_reach(const Step& step, int margin) {
    const int seeds = step.next.seeds();
    if (seeds <= endgame_seeds || margin <= step.gain - seeds || margin > step.gain + seeds) {
        return reaches(step, margin);
    }
    if (const Bounds* const known = m_table.find(Table<Bounds>::key_of(step.next))) {
        const int one_end = step.margin_from(known->lowest);
        const int other_end = step.margin_from(known->highest);
        if ((one_end >= margin) == (other_end >= margin)) {
            return one_end >= margin;
        }
    }
    return std::nullopt;
}

} // namespace kansosen::kalah
