// Room on the disk that is kept back for the time when it is full.
#pragma once

#include "core/base/paths.hpp"

namespace kansosen {

// A few files whose blocks can be written over without asking the disk for more. Several threads
// and processes may share them.
class Reserve {
public:
    static constexpr int file_count = 8;
    static constexpr std::size_t file_bytes = 32768; // The record of a very long game.

    explicit Reserve(Path folder) : m_folder(std::move(folder)) {}

    // Makes those that are missing, as far as there is room.
    void top_up() const;

    // Turns one of them into `target`, which is whole or absent at any moment. False if that fails.
    [[nodiscard]] bool spend_on(const Path& target, std::string_view content) const;

private:
    Path m_folder;
};

} // namespace kansosen
