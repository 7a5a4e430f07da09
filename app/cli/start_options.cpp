#include "cli/start_options.hpp"

#include "core/base/identity.hpp"

namespace kansosen::cli {

std::uint64_t fresh_seed() {
    return random_seed() % 1'000'000'000;
}

Position Setup::start(Random& random) const {
    return position ? *position : game.set_up(options, random.next());
}

void StartOptions::declare(Syntax& syntax) {
    syntax.required("GAME", m_game, game_help);
    syntax.repeated("--option KEY=VALUE", m_options, "Set one of the game's options. May repeat");
}

void StartOptions::declare_position(Syntax& syntax) {
    syntax.optional("--position TEXT", m_position, "Start from this position");
}

Setup StartOptions::resolve(const Registry& plugins) const {
    const Game game = plugins.game(m_game);
    return {game, checked_values(game.options(), parse_options(m_options)),
            m_position ? std::optional(game.parse(*m_position)) : std::nullopt};
}

} // namespace kansosen::cli
