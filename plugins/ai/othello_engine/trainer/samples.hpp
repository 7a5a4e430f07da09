// Labelled positions, and their files.
#pragma once

#include "search/score.hpp"

#include <string>
#include <vector>

namespace kansosen::othello {

// A file is an array of these. The mover has a move.
struct [[gnu::packed]] Sample {
    Bitboard mover;
    Bitboard opponent;
    std::int16_t score;

    [[nodiscard]] Board board() const { return {mover, opponent}; }
};

// These throw Error, naming the file.
std::string read_bytes(const std::string& path);
void write_bytes(const std::string& path, std::string_view bytes);
std::vector<Sample> read_samples(const std::vector<std::string>& paths);
void write_samples(const std::string& path, const std::vector<Sample>& samples);

} // namespace kansosen::othello
