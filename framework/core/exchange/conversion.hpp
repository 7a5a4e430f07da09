// Writes games in a format, and finds out what the format leaves behind.
#pragma once

#include "core/record/game_file.hpp"

#include <set>

namespace kansosen {

class Conversion {
public:
    Conversion(Game game, std::string format)
        : m_game(std::move(game)), m_format(std::move(format)) {}

    // As write_game(), for a game that has a line.
    std::string write(const GameInFile& found);

    // In the user's language, each once: "variations", "the players' names" or a tag's name.
    [[nodiscard]] const std::vector<std::string>& left_behind() const { return m_left_behind; }

private:
    Game m_game;
    std::string m_format;
    std::set<std::string> m_tried;
    std::vector<std::string> m_left_behind;
};

} // namespace kansosen
