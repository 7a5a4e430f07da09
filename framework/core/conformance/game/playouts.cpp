#include "core/conformance/game/playouts.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"

namespace kansosen::game_conformance {
namespace {

std::vector<std::string> values_to_try(const ks_option& option) {
    if (option.type == KS_OPTION_FLAG) {
        return {"true", "false"};
    }
    if (option.type == KS_OPTION_INTEGER) {
        return {std::to_string(option.minimum), std::to_string(option.maximum)};
    }
    std::vector<std::string> values;
    for (const ks_choice& choice : std::span(option.choices, option.choice_count)) {
        values.emplace_back(choice.value);
    }
    return values;
}

std::vector<OptionValues> options_to_try(const Game& game) {
    std::vector<OptionValues> all(1);
    for (const ks_option* option : game.options()) {
        for (const std::string& value : values_to_try(*option)) {
            if (value != option->default_value) {
                all.push_back({{option->key, value}});
            }
        }
    }
    return all;
}

// Nothing if the game refuses the options: one value may not go with the defaults of the others.
std::optional<Position> try_set_up(const Game& game, const Route& route) {
    try {
        return game.set_up(route.options, route.seed);
    } catch (const Error& failure) {
        if (failure.status() != KS_INVALID || route.options.empty()) {
            throw;
        }
        return std::nullopt;
    }
}

void play_randomly(const Game& game, const CheckContext& context, Route& route,
                   const Visit& visit) {
    const auto announce = [&] {
        if (context.on_step) {
            context.on_step(directions(game, route));
        }
    };
    announce();
    std::optional<Position> position = try_set_up(game, route);
    if (!position) {
        return;
    }
    route.start = position->text();
    announce();
    visit(*position, route);

    // Not the set-up's own stream of numbers, which would tie the moves to the start.
    Random random(~route.seed);
    while (!position->is_over() && route.moves.size() < KS_MAX_PLIES) {
        const std::vector<Move> legal = position->legal_moves();
        expect(!legal.empty(), "The game is not over, but there is no legal move. Make to_move "
                               "return nobody there, or add a pass");
        const Move move = random.pick(legal);
        route.moves.push_back(position->move_text(move));
        announce();
        position->play(move);
        visit(*position, route);
    }
}

} // namespace

std::string directions(const Game& game, const Route& route) {
    std::string set_up = "kansosen-cli new " + game.id();
    for (const auto& [key, value] : route.options) {
        set_up.append(" --option ").append(key).append("=").append(value);
    }
    set_up += " --seed " + std::to_string(route.seed);
    if (route.start.empty()) {
        return localised(Text("To reproduce it, run `{1}`.", set_up));
    }
    // The texts may be the very thing that is broken.
    const std::string list = route.start + " ; " + join(route.moves, " ");
    return localised(Text("To reproduce it, give `kansosen-cli replay {1} -` the move list `{2}`, "
                          "which starts from `{3}`.",
                          game.id(), excerpt(trimmed(list), list.size()), set_up));
}

void visit_random_games(const Game& game, const CheckContext& context, std::size_t positions,
                        const Visit& visit) {
    constexpr std::size_t seeds = 1'000'000; // Short enough to type.
    const std::vector<OptionValues> choices = options_to_try(game);
    Random random(context.seed);
    for (const OptionValues& options : choices) {
        for (std::size_t seen = 0; seen * choices.size() < positions;) {
            Route route{.options = options, .seed = random.below(seeds)};
            try {
                play_randomly(game, context, route, visit);
            } catch (const std::exception& failure) {
                throw Error(Text("{1}. {2}", message_of(failure), directions(game, route)));
            }
            seen += route.moves.size() + 1;
        }
    }
}

std::string facts_of(const Position& position) {
    std::string facts = "text \"" + position.text() + '"';
    if (position.is_over()) {
        const Outcome outcome = position.outcome();
        facts += ", winner " + std::to_string(outcome.winner);
        facts += outcome.outright ? " outright" : "";
    } else {
        facts += ", to_move " + std::to_string(position.to_move()) + ", moves";
    }
    for (const Move move : position.legal_moves()) {
        facts += " " + position.move_text(move);
    }
    if (position.has_scores()) {
        const Scores scores = position.scores();
        facts += ", scores " + std::to_string(scores[0]) + " " + std::to_string(scores[1]);
    }
    if (const std::optional<double> progress = position.progress()) {
        facts += ", progress " + std::to_string(*progress);
    }
    return facts;
}

} // namespace kansosen::game_conformance
