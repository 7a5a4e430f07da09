// What a game's positions and lines look like when the board is turned or mirrored.
#pragma once

#include "core/archive/keys.hpp"
#include "core/archive/text_turns.hpp"
#include "core/record/record.hpp"

namespace kansosen {

struct PositionImage {
    std::string text{};
    // What each legal move of the original is written as here, in the order of those moves.
    std::vector<std::string> moves{};
};

// Where a game's text cannot be turned, only the symmetries that keep a line's start are known.
// Anything may throw GameFault.
class GameImages {
public:
    explicit GameImages(Game game);

    // Of the line's last position, which itself comes first. A symmetric one comes several times.
    [[nodiscard]] std::vector<PositionImage> images(const LineOfPlay& line) const;

    // The same for a game in any symmetry and from any file, and different for other players,
    // another event or another date. `texts` are position_texts(line).
    [[nodiscard]] ArchiveKey identity(const LineOfPlay& line, const std::vector<std::string>& texts,
                                      const Record& record) const;

private:
    [[nodiscard]] const std::vector<TextTurn>& turns_for(const std::string& text) const;
    [[nodiscard]] ArchiveKey line_key(const LineOfPlay& line,
                                      const std::vector<std::string>& texts) const;

    Game m_game;
    std::map<std::size_t, std::vector<TextTurn>> m_turns; // By the length of a text.
};

// From the start to the last position.
std::vector<std::string> position_texts(const LineOfPlay& line);

} // namespace kansosen
