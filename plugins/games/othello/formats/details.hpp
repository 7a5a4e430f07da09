// Results and variants, as the formats have them in common.
#pragma once

#include "reading/file_details.hpp"

#include <kansosen/sdk/formats.hpp>

namespace kansosen::othello {

StatedResult result_by_discs(int black_discs, int white_discs);

// Only an even margin of up to 64 tells the scores.
StatedResult result_by_margin(double black_lead);

// Black's lead, if the scores are official ones.
std::optional<int> margin_of(const StatedResult& result);

// The number that `text` starts with, such as "+12.000". Whatever the locale.
std::optional<double> leading_number(std::string_view text);

// "40-24".
std::optional<StatedResult> result_in_discs(std::string_view text);

// These throw InvalidInput for a game that is not ours.
void require_our_size(std::string_view size);
void require_no_komi(std::string_view komi);
void require_othello(std::string_view game_name);
[[noreturn]] void refuse_anti_game();
[[noreturn]] void refuse_komi_game();

} // namespace kansosen::othello
