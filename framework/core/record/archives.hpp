// Files of games that come packed as .zip or .gz.
#pragma once

#include "core/record/game_file.hpp"

namespace kansosen {

inline constexpr std::size_t max_packed_files = 10'000;

// By its first bytes.
bool is_archive(const GameFile& file);

// The files in an archive, each named "archive/member", without folders and the system's litter.
// An archive within it is unpacked too. Throws InvalidInput if it is damaged or has a password, or
// if it all comes to more than max_game_file_bytes.
std::vector<GameFile> unpacked(const GameFile& archive);

} // namespace kansosen
