#include "core/base/unicode.hpp"
#include "core/board/opening.hpp"
#include "core/board/tap_input.hpp"
#include "core/conformance/game/checks.hpp"
#include "core/conformance/game/playouts.hpp"
#include "core/plugins/game_course.hpp"
#include "core/plugins/game_reasons.hpp"
#include "core/plugins/refusal.hpp"
#include "core/plugins/unit.hpp"
#include "core/plugins/view_reader.hpp"
#include "core/record/written_moves.hpp"

#include <kansosen/abi/course.h>
#include <kansosen/abi/openings.h>

#include <map>
#include <set>

namespace kansosen::game_conformance {
namespace {

template <class Table> Table extension_of(const Game& game, const char* name) {
    return detail::read_sized(*find_extension<Table>(game.table(), name));
}

using HashedTexts = std::map<std::uint64_t, std::string>;

void expect_mixed_bits(const HashedTexts& hashed) {
    // With this many, fair bits fail the test below less than once in a billion runs.
    constexpr std::size_t enough = 100;
    const std::size_t total = hashed.size();
    if (total < enough) {
        return;
    }
    for (unsigned bit = 0; bit < 64; ++bit) {
        std::size_t ones = 0;
        for (const auto& [hash, text] : hashed) {
            ones += (hash >> bit) & 1U;
        }
        expect(std::min(ones, total - ones) >= total / 8,
               "The hash is not well mixed: bit {1} is set for {2} of {3} positions from random "
               "games. For example, \"{4}\" has the hash {5}. Pass it through kansosen::mix().",
               bit, ones, total, hashed.begin()->second, hashed.begin()->first);
    }
}

// Asks about every target that does not carry on from what has been entered.
void expect_sound_refusals(const Position& position, const TapInput& input,
                           const std::set<Target>& targets) {
    const std::vector<Target> legal = input.next_targets();
    std::vector<Target> taps = input.entered();
    taps.push_back(KS_NO_TARGET);
    for (const Target target : targets) {
        if (!std::ranges::binary_search(legal, target)) {
            taps.back() = target;
            const std::string line = own_refusal(position, taps);
            expect(!line.ends_with('.') && !line.ends_with("。"),
                   "why_illegal wrote \"{1}\" for target {2}. Leave out the last full stop", line,
                   target);
        }
    }
}

} // namespace

void check_hash(const Game& game, const CheckContext& context) {
    const auto hash_of = extension_of<ks_hash_extension>(game, KS_EXTENSION_HASH).hash;
    expect(hash_of != nullptr, "The table for {1} has no function, or too small a size.",
           KS_EXTENSION_HASH);
    HashedTexts hashed;
    visit_random_games(game, context, 3000, [&](const Position& position, const Route&) {
        const std::string text = position.text();
        const std::uint64_t hash = hash_of(position.handle());
        expect(hash_of(Position::parse(game.table(), text).handle()) == hash,
               "The hash of \"{1}\" changes when the position is parsed from its text", text);
        const std::string& known = hashed.emplace(hash, text).first->second;
        expect(known == text,
               "\"{1}\" has the same hash as \"{2}\". The hash must cover everything in the text",
               text, known);
    });
    expect_mixed_bits(hashed);
}

void check_spellings(const Game& game, const CheckContext& context) {
    std::optional<std::size_t> notations;
    visit_random_games(game, context, 1000, [&](const Position& position, const Route&) {
        std::set<std::pair<std::size_t, std::string>> seen;
        for (const Move move : position.legal_moves()) {
            const std::vector<std::string> texts = other_move_texts(position, move);
            notations = notations.value_or(texts.size());
            expect(!texts.empty() && texts.size() == notations,
                   "The move {1} has {2} other texts. Every move needs one in each notation",
                   position.move_text(move), texts.size());
            for (std::size_t index = 0; index < texts.size(); ++index) {
                expect(seen.emplace(index, ascii_lower(texts[index])).second,
                       "Two legal moves have the other text \"{1}\"", texts[index]);
            }
        }
    });
}

void check_evaluate(const Game& game, const CheckContext& context) {
    const auto table = extension_of<ks_evaluate_extension>(game, KS_EXTENSION_EVALUATE);
    expect(table.evaluate != nullptr, "The table for {1} has no function, or too small a size.",
           KS_EXTENSION_EVALUATE);
    expect(table.scale > 0 && table.per_point >= 0,
           "The table for {1} has scale {2} and per_point {3}. The first must be positive, and the "
           "second 0 or more.",
           KS_EXTENSION_EVALUATE, table.scale, table.per_point);
    visit_random_games(game, context, 2000, [&](const Position& position, const Route&) {
        if (position.is_over()) {
            return;
        }
        const std::int32_t value = table.evaluate(position.handle());
        expect(value >= -KS_MAX_EVALUATION && value <= KS_MAX_EVALUATION,
               "evaluate returned {1}, which is beyond ±{2}", value, KS_MAX_EVALUATION);
        const std::int32_t again =
            table.evaluate(Position::parse(game.table(), position.text()).handle());
        expect(again == value,
               "evaluate returned {1}, but {2} for the position parsed from its text", value,
               again);
    });
}

void check_refusal(const Game& game, const CheckContext& context) {
    Random random(context.seed);
    visit_random_games(game, context, 300, [&](const Position& position, const Route&) {
        if (position.is_over()) {
            return;
        }
        const std::set<Target> targets = targets_of(read_view(position, position.to_move()));
        TapInput input(position);
        expect_sound_refusals(position, input, targets);
        for (const Target target : position.taps(random.pick(position.legal_moves()))) {
            if (input.tap(target) == TapResult::selected) {
                expect_sound_refusals(position, input, targets);
            }
        }
    });
}

void check_unit(const Game& game, const CheckContext& /*context*/) {
    std::set<std::string> amounts;
    for (const std::int64_t count :
         {std::int64_t{1}, std::int64_t{2}, std::int64_t{12}, INT64_MAX}) {
        const std::optional<std::string> amount = own_amount(game.table(), count);
        expect(amount.has_value(), "amount is missing, failed or wrote nothing for {1}.", count);
        expect(amounts.insert(*amount).second,
               "amount wrote \"{1}\" for two counts. It must give the count with the unit.",
               *amount);
    }
}

void check_explain(const Game& game, const CheckContext& context) {
    Random random(context.seed);
    visit_random_games(game, context, 600, [&](const Position& position, const Route&) {
        std::vector<Move> moves = position.legal_moves();
        if (moves.size() < 2) {
            return;
        }
        random.shuffle(moves);
        const auto line_from = [&](Move first) {
            std::vector<Move> line{first};
            const std::size_t length = 1 + random.below(12);
            for (Position end = position.after(first); line.size() < length && !end.is_over();) {
                end.play(line.emplace_back(random.pick(end.legal_moves())));
            }
            return line;
        };
        // It throws for a reason that is malformed, has an illegal line or cannot be described.
        game_reasons(position, {line_from(moves[0]), line_from(moves[1])});
    });
}

void check_course(const Game& game, const CheckContext& /*context*/) {
    // It throws for a course that is malformed, or has a wrong position or an illegal move.
    const Course course = read_course(game);
    expect(!course.lessons.empty(), "The table for {1} has no lessons, or too small a size.",
           KS_EXTENSION_COURSE);
}

void check_openings(const Game& game, const CheckContext& /*context*/) {
    // It throws for a bad name, an illegal move, or two openings with one position.
    expect(!OpeningNames(game).empty(), "The table for {1} has no openings, or too small a size.",
           KS_EXTENSION_OPENINGS);
}

} // namespace kansosen::game_conformance
