// What most tests need: the real plugins and a folder to write in.
#pragma once

#include "core/plugins/registry.hpp"

namespace kansosen::test {

#ifdef KANSOSEN_UNDER_QEMU
inline constexpr bool is_under_qemu = true;
#else
inline constexpr bool is_under_qemu = false;
#endif

// Every bundled plugin, loaded once.
const Registry& plugins();

// The games of tests/strangers, "dots" and "gomoku9", which have only rules and a board.
const Registry& strangers();

// Plays moves written with spaces between them, passes included.
Position play_moves(Position position, std::string_view moves);

// The legal moves' texts, sorted and joined with spaces.
std::string legal_texts(const Position& position);

class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] const Path& path() const { return m_path; }
    Path operator/(const Path& name) const { return m_path / name; }

private:
    Path m_path;
};

} // namespace kansosen::test
