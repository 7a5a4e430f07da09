// The fields of the review command's JSON that are in the game's own points.
#pragma once

#include "core/analysis/analysed_game.hpp"
#include "core/record/json_document.hpp"

namespace kansosen::cli {

// Rounded to that many `parts` of 1.
Json to_places(double number, double parts);

Json move_numbers_json(const AnalysedGame& review, std::size_t ply);
Json game_numbers_json(const AnalysedGame& review);

} // namespace kansosen::cli
