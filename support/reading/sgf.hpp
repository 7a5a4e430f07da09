// The syntax of the Smart Game Format, and the properties that mean the same in every game.
#pragma once

#include "reading/cursor.hpp"

#include <kansosen/sdk/formats.hpp>

namespace kansosen {

// Whether the text starts with "(;NAME[", as a game of SGF or GGF does.
bool starts_bracketed_game(std::string_view text);

inline constexpr std::size_t deepest_variation = 256; // Variations within variations.
InvalidInput variations_too_deep();

// What one game makes of its file. Any of these may throw Error, which spoils only this game.
class SgfListener {
public:
    SgfListener() = default;
    SgfListener(const SgfListener&) = delete;
    SgfListener& operator=(const SgfListener&) = delete;
    virtual ~SgfListener() = default;

    // The name is the short one, in lower case. False if the property is not the game's own.
    virtual bool take(const std::string& name, std::string_view value) = 0;
    virtual void end_node() = 0;
    // The moves up to the node that has just ended.
    [[nodiscard]] virtual std::vector<ks_move> moves() const = 0;
    virtual void open_branch() = 0;
    virtual void close_branch() = 0;
    virtual void finish() = 0;
};

// The cursor is at the game's '('. Only broken brackets stop it before the game's end. Sets the
// game's line number, error, details, notes, comments and times. `black` is the seat that SGF calls
// so.
void read_sgf_game(Cursor& cursor, FileGame& game, ks_seat black, SgfListener& listener);

// The winner in "B+12", "W+R", "B+T", "Draw" or "1-0".
std::optional<StatedResult> sgf_winner(std::string_view value, ks_seat black);

// The properties that hold what PGN has in tags.
inline constexpr std::array<std::pair<const char*, const char*>, 5> sgf_tags{
    {{"PC", "Site"}, {"RO", "Round"}, {"BR", "BlackElo"}, {"WR", "WhiteElo"}, {"OT", "Overtime"}}};

} // namespace kansosen
