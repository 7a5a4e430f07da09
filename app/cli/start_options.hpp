// The arguments that say which game is played and where it starts.
#pragma once

#include "cli/command.hpp"

#include "core/plugins/registry.hpp"

#include <kansosen/sdk/random.hpp>

namespace kansosen::cli {

inline constexpr const char* game_help =
    translatable("The game's id, such as othello. See the plugins command");

// Short enough to type again, and for any JSON reader to keep exact.
std::uint64_t fresh_seed();

// A game with its checked options and, if one was given, a position.
struct Setup {
    Game game;
    OptionValues options;
    std::optional<Position> position;

    // The given position, or else the next start that the game sets up.
    [[nodiscard]] Position start(Random& random) const;
};

// The options that the app has saved for a game are not used, so a script gets the same everywhere.
class StartOptions {
public:
    // GAME and --option.
    void declare(Syntax& syntax);
    void declare_position(Syntax& syntax);

    // Throws Error, with the cause, for an unknown game or a bad option or position.
    [[nodiscard]] Setup resolve(const Registry& plugins) const;

private:
    std::string m_game;
    std::vector<std::string> m_options;
    std::optional<std::string> m_position;
};

} // namespace kansosen::cli
