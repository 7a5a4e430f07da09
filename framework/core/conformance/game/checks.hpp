// The checks that game_checks() lists. Each throws Error if the game does not conform.
#pragma once

#include "core/conformance/check.hpp"
#include "core/plugins/game.hpp"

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

// view_checks.cpp
void check_taps(const Game& game, const CheckContext& context);
void check_view(const Game& game, const CheckContext& context);

// extension_checks.cpp. The game must offer the extension.
void check_hash(const Game& game, const CheckContext& context);
void check_evaluate(const Game& game, const CheckContext& context);
void check_explain(const Game& game, const CheckContext& context);

} // namespace kansosen::game_conformance
