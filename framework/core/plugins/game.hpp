// A game plugin, as the host uses it. Positions are the SDK's.
#pragma once

#include "core/plugins/plugin.hpp"

#include <kansosen/sdk/position.hpp>

namespace kansosen {

class Game : public Plugin {
public:
    Game(Library library, const ks_game& table)
        : Plugin(PluginKind::game, std::move(library), table), m_table(&table) {}

    [[nodiscard]] const ks_game& table() const { return *m_table; }
    [[nodiscard]] std::uint32_t rules_version() const { return m_table->rules_version; }
    [[nodiscard]] bool is_puzzle() const { return (m_table->flags & KS_GAME_PUZZLE) != 0; }
    [[nodiscard]] bool has_scores() const { return m_table->scores != nullptr; }
    [[nodiscard]] std::string rules() const { return library().translated(m_table->rules); }

    // Empty if players are not meant to type a start.
    [[nodiscard]] std::string start_help() const {
        return library().translated(m_table->start_help);
    }

    [[nodiscard]] std::string seat_name(Seat seat) const {
        return library().translated(m_table->seat_names[seat]);
    }
    [[nodiscard]] Piece seat_piece(Seat seat) const;

    // 0xAARRGGBB, from the game's palette or else the host's.
    [[nodiscard]] std::uint32_t color(ks_color_role role, bool dark) const;

    // Options that are left out take their defaults.
    [[nodiscard]] Position set_up(const OptionValues& values, std::uint64_t seed) const;

    // The start with these options, if that does not depend on the seed.
    [[nodiscard]] std::optional<Position> standard_start(const OptionValues& values = {}) const;

    // Takes text as people type it, full-width digits and all. Throws Error with the cause.
    [[nodiscard]] Position parse(std::string_view text) const;

    // Throws Error, with the cause, unless a fair game with the stated options may start here.
    void check_start(const Position& position, const OptionValues& stated) const;

    // The stated options that keep totals apart, as in "size=6".
    [[nodiscard]] std::string variant(const OptionValues& stated) const;

    // The same for people, as in "6×6".
    [[nodiscard]] std::string variant_name(std::string_view variant) const;

private:
    const ks_game* m_table;
};

} // namespace kansosen
