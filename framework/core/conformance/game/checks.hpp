// The checks that game_checks() lists. Each throws Error if the game does not conform.
#pragma once

#include "core/conformance/check.hpp"
#include "core/plugins/game.hpp"

#include <set>

namespace kansosen::game_conformance {

// rule_checks.cpp
void check_set_up(const Game& game, const CheckContext& context);
void check_legal_moves(const Game& game, const CheckContext& context);
void check_copies(const Game& game, const CheckContext& context);
void check_termination(const Game& game, const CheckContext& context);
void check_outcome(const Game& game, const CheckContext& context);
void check_threads(const Game& game, const CheckContext& context);

// text_checks.cpp
void check_position_text(const Game& game, const CheckContext& context);
void check_move_text(const Game& game, const CheckContext& context);
void check_malformed_text(const Game& game, const CheckContext& context);

// One slip of the kind that typing, pasting or a cut-off file makes.
std::string mutated(std::string text, Random& random);

// view_checks.cpp
void check_taps(const Game& game, const CheckContext& context);
void check_view(const Game& game, const CheckContext& context);
void expect_sound_view(const Game& game, const View& view);
void expect_known_colors(const Game& game, const std::optional<Piece>& piece);
std::set<Target> targets_of(const View& view);

// role_checks.cpp. The game must offer the extension.
void check_tap_roles(const Game& game, const CheckContext& context);

// history_checks.cpp. The game must offer the extension.
void check_history(const Game& game, const CheckContext& context);

// extension_checks.cpp, edit_checks.cpp and format_checks.cpp. The game must offer the extension.
void check_hash(const Game& game, const CheckContext& context);
void check_spellings(const Game& game, const CheckContext& context);
void check_evaluate(const Game& game, const CheckContext& context);
void check_refusal(const Game& game, const CheckContext& context);
void check_unit(const Game& game, const CheckContext& context);
void check_explain(const Game& game, const CheckContext& context);
void check_course(const Game& game, const CheckContext& context);
void check_openings(const Game& game, const CheckContext& context);
void check_edit(const Game& game, const CheckContext& context);
void check_formats(const Game& game, const CheckContext& context);

} // namespace kansosen::game_conformance
