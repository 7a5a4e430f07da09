// How much a backup holds, or has added.
#pragma once

#include <kansosen/sdk/text.hpp>

#include <array>

namespace kansosen {

struct BackupCounts {
    std::size_t results = 0;
    std::size_t saves = 0;
    std::size_t imports = 0;
    std::size_t reviews = 0;
    std::size_t notes = 0;
    std::size_t variations = 0;
    std::size_t cards = 0;
    std::size_t repertoire_lines = 0;
    std::size_t lessons = 0;
    std::size_t puzzle_ratings = 0;
    std::size_t settings = 0;
    // In writing, what is damaged or newer. In restoring, what has no room here.
    std::size_t left_out = 0;

    bool operator==(const BackupCounts&) const = default;
};

struct CountedPart {
    const char* key;   // In JSON.
    const char* label; // To be translated.
    std::size_t BackupCounts::*count;
};

inline constexpr std::array<CountedPart, 11> counted_parts{{
    {"results", translatable("Finished games"), &BackupCounts::results},
    {"saves", translatable("Games in progress"), &BackupCounts::saves},
    {"imports", translatable("Imported games"), &BackupCounts::imports},
    {"reviews", translatable("Reviews"), &BackupCounts::reviews},
    {"notes", translatable("Notes"), &BackupCounts::notes},
    {"variations", translatable("Variations"), &BackupCounts::variations},
    {"cards", translatable("Practice cards"), &BackupCounts::cards},
    {"repertoire_lines", translatable("Repertoire lines"), &BackupCounts::repertoire_lines},
    {"lessons", translatable("Finished lessons"), &BackupCounts::lessons},
    {"puzzle_ratings", translatable("Puzzle ratings"), &BackupCounts::puzzle_ratings},
    {"settings", translatable("Settings"), &BackupCounts::settings},
}};

} // namespace kansosen
