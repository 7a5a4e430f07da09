#include "cli/start_options.hpp"

#include "core/base/identity.hpp"
#include "core/base/unicode.hpp"

namespace kansosen::cli {

std::uint64_t fresh_seed() {
    return random_seed() % 1'000'000'000;
}

OptionValues parse_options(const std::vector<std::string>& options) {
    OptionValues given;
    for (const std::string_view option : options) {
        const auto equals = option.find('=');
        if (equals == std::string_view::npos) {
            throw InvalidInput("The option \"{1}\" has no value. Write --option KEY=VALUE",
                               excerpt(option));
        }
        given[std::string(trimmed(option.substr(0, equals)))] = option.substr(equals + 1);
    }
    return given;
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
