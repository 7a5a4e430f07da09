#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/conformance/game/checks.hpp"
#include "core/conformance/game/playouts.hpp"
#include "core/plugins/view_reader.hpp"

#include <future>
#include <set>

namespace kansosen::game_conformance {
namespace {

struct Listing {
    std::int32_t count;
    std::vector<Move> moves;
};

// Asks for `capacity` moves. The room holds any number, so that a game which writes too many is
// reported instead of corrupting memory.
Listing list_moves(const Position& position, std::int32_t capacity) {
    constexpr Move unwritten = -0x5A5A5A5A;
    std::array<Move, KS_MAX_MOVES + 1> room{};
    room[capacity] = unwritten;
    const std::int32_t count =
        position.game().legal_moves(position.handle(), room.data(), capacity);
    expect(count >= 0 && count <= KS_MAX_MOVES, "legal_moves returned {1}, not a count up to {2}",
           count, KS_MAX_MOVES);
    expect(room[capacity] == unwritten, "legal_moves wrote past a capacity of {1}", capacity);
    return {count, {room.begin(), room.begin() + std::min(count, capacity)}};
}

void expect_separate_clone(const Position& position) {
    // Before a Position owns the clone, because two owners of one handle would both destroy it.
    ks_position* clone = position.game().clone(position.handle());
    expect(clone != nullptr && clone != position.handle(), "clone did not return a new position");
    position.game().destroy(clone);
}

// Calls every function that only reads a position, and plays on a copy.
std::string all_readings(const Position& position) {
    std::string readings = facts_of(position);
    if (const std::vector<Move> legal = position.legal_moves(); !legal.empty()) {
        readings += ", then " + position.after(legal.front()).text();
        readings += ", taps " + std::to_string(position.taps(legal.front()).size());
        const auto* evaluation =
            find_extension<ks_evaluate_extension>(position.game(), KS_EXTENSION_EVALUATE);
        if (evaluation != nullptr && evaluation->evaluate != nullptr) {
            readings += ", evaluate " + std::to_string(evaluation->evaluate(position.handle()));
        }
    }
    const auto* hashing = find_extension<ks_hash_extension>(position.game(), KS_EXTENSION_HASH);
    if (hashing != nullptr && hashing->hash != nullptr) {
        readings += ", hash " + std::to_string(hashing->hash(position.handle()));
    }
    std::string names;
    for (const Cell& cell : read_view(position, 0).cells) {
        names += cell.name.english() + cell.text;
    }
    readings += ", view " + std::to_string(std::hash<std::string>()(names));
    return readings + ", parsed " + Position::parse(position.game(), position.text()).text();
}

struct Sample {
    Position position;
    Route route;
    std::string readings;
};

void read_again(const Game& game, const Sample& sample) {
    std::string readings;
    try {
        readings = all_readings(sample.position);
        if (sample.route.moves.empty()) {
            const std::string start = game.set_up(sample.route.options, sample.route.seed).text();
            readings += start != sample.route.start ? ", set_up " + start : "";
        }
    } catch (const Error& failure) {
        readings = failure.what();
    }
    if (readings != sample.readings) {
        throw Error(Text("One thread alone saw ({1}), but beside another thread it saw ({2}). Keep "
                         "no mutable state outside positions. {3}",
                         sample.readings, readings, directions(game, sample.route)));
    }
}

} // namespace

void check_set_up(const Game& game, const CheckContext& context) {
    visit_random_games(game, context, 600, [&](const Position& position, const Route& route) {
        if (!route.moves.empty()) {
            return;
        }
        const std::string again = game.set_up(route.options, route.seed).text();
        expect(again == route.start, "With the same options and seed, set_up gave \"{1}\" instead",
               again);
        expect(position.to_move() == 0, "Seat 0 is not to move at the start");
        try {
            game.check_start(position, completed_values(game.options(), route.options));
        } catch (const Error& refusal) {
            throw Error(Text("check_start refuses what set_up gives: {1}", refusal.cause()));
        }
    });
}

void check_legal_moves(const Game& game, const CheckContext& context) {
    visit_random_games(game, context, 2000, [](const Position& position, const Route&) {
        const auto [count, all] = list_moves(position, KS_MAX_MOVES);
        expect(count == 0 || !position.is_over(), "The game is over, but there are legal moves");
        expect(std::set(all.begin(), all.end()).size() == all.size(),
               "legal_moves lists a move twice");
        for (const std::int32_t capacity : {count, count / 2, 0}) {
            const auto [recount, some] = list_moves(position, capacity);
            expect(recount == count,
                   "With a capacity of {1}, legal_moves did not return its full count of {2}",
                   capacity, count);
            expect(std::equal(some.begin(), some.end(), all.begin()),
                   "Called again with a capacity of {1}, legal_moves gave other moves or another "
                   "order",
                   capacity);
        }
    });
}

void check_copies(const Game& game, const CheckContext& context) {
    Random random(context.seed);
    std::optional<Position> reused; // From an earlier move or game, as in a search's stack.
    visit_random_games(game, context, 1000, [&](const Position& position, const Route&) {
        expect_separate_clone(position);
        const std::string before = facts_of(position);
        Position copy = position;
        const std::string copied = facts_of(copy);
        expect(copied == before, "A clone of ({1}) is ({2})", before, copied);
        if (position.is_over()) {
            return;
        }
        const Move move = random.pick(position.legal_moves());
        const std::string name = position.move_text(move);
        copy.play(move);
        expect(facts_of(position) == before, "Playing {1} on a clone changed the original", name);
        if (!reused) {
            reused = position;
        }
        reused->become_after(position, move);
        expect(facts_of(position) == before,
               "Playing {1} into another position changed the one it was played from", name);
        const std::string in_place = facts_of(copy);
        const std::string elsewhere = facts_of(*reused);
        expect(elsewhere == in_place,
               "Playing {1} in place gives ({2}), but into another position it gives ({3})", name,
               in_place, elsewhere);
    });
}

void check_termination(const Game& game, const CheckContext& context) {
    visit_random_games(game, context, 5000, [](const Position& position, const Route& route) {
        expect(route.moves.size() < KS_MAX_PLIES || position.is_over(),
               "The game is not over after {1} moves, the most that one may last. If positions can "
               "come back, give the game a repetition_rule",
               KS_MAX_PLIES);
        static_cast<void>(position.progress()); // Throws if it is out of range.
    });
}

void check_outcome(const Game& game, const CheckContext& context) {
    visit_random_games(game, context, 5000, [&](const Position& position, const Route&) {
        const Scores scores = position.scores();
        if (!position.is_over()) {
            return;
        }
        if (position.outcome().outright) {
            const std::string reason = position.win_reason("en");
            expect(game.table().win_reason == nullptr || (!reason.empty() && is_utf8(reason)),
                   "win_reason is empty or not UTF-8. For every outright win, write what follows "
                   "\"You win with\", such as \"three in a row\"");
            return;
        }
        if (position.outcome().winner == nobody) {
            const std::string reason = position.draw_reason("en");
            expect(is_utf8(reason) && !reason.ends_with('.'),
                   "draw_reason wrote \"{1}\". Write what follows \"Draw by\", in UTF-8 and "
                   "without a full stop",
                   excerpt(reason));
        }
        // Position::outcome() does not tell whether a draw was outright.
        auto stated = detail::make_sized<ks_outcome>();
        game.table().outcome(position.handle(), &stated);
        expect(stated.outright != 0 || stated.winner == Outcome::by_scores(scores).winner,
               "The scores are {1} and {2}, but outcome gives winner {3} without setting outright. "
               "If the scores decide, return Outcome::by_scores(scores()). Otherwise return "
               "Outcome::won_outright(seat) or Outcome::draw(), or in C set outright to 1",
               scores[0], scores[1], stated.winner);
    });
}

void check_threads(const Game& game, const CheckContext& context) {
    constexpr std::size_t most_samples = 500;
    std::vector<Sample> samples;
    visit_random_games(game, context, 150, [&](const Position& position, const Route& route) {
        if (samples.size() < most_samples) {
            samples.push_back({position, route, all_readings(position)});
        }
    });
    if (context.on_step) {
        context.on_step(
            localised("To reproduce it, use the same positions on two threads at once."));
    }
    // In opposite orders, so that state shared by mistake holds the other thread's position.
    const auto read = [&game](const Sample& sample) { read_again(game, sample); };
    auto backwards = std::async(std::launch::async,
                                [&] { std::for_each(samples.rbegin(), samples.rend(), read); });
    std::ranges::for_each(samples, read);
    backwards.get();
}

} // namespace kansosen::game_conformance
