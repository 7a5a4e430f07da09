// What the archive's games did in a position, in whatever symmetry and order they came to it.
#pragma once

#include "core/archive/archive_filter.hpp"
#include "core/archive/own_games.hpp"
#include "core/exchange/game_summary.hpp"

namespace kansosen {

// For the side to move, or for seat 0 once the game is over. A game without a result is counted
// only among `games`.
struct ResultCounts {
    std::size_t games = 0;
    std::size_t wins = 0;
    std::size_t draws = 0;
    std::size_t losses = 0;
};

struct ExploredMove {
    Move move = 0;
    // In a symmetric position: the moves that come to the same, whose games are counted here.
    // `move` is the one that most of the games wrote.
    std::vector<Move> twins{};
    ResultCounts counts{};
};

struct Exploration {
    ResultCounts counts{};             // With the games that stop here.
    std::vector<ExploredMove> moves{}; // The most played first.
};

struct ArchivedGame {
    std::string source{};
    Record record{};
    GameSummary summary{};
    std::size_t ply = 0;        // Where it has the position, as it is or turned.
    std::optional<Move> next{}; // What it played there, on the board that was asked about.
};

// For one game's part of the archive. Each query sees the archive as it then is, and counts a game
// once however many files hold it. Queries throw Error. One thread at a time.
class Explorer {
public:
    Explorer(Path data_folder, Game game);

    [[nodiscard]] const Game& game() const { return m_game; }

    [[nodiscard]] std::vector<std::string> file_names() const;

    // From own_results(). They are indexed again only if they have changed.
    void use_own_games(const std::vector<Result>& results);

    // Both are about the last position of `line`.
    Exploration explore(const LineOfPlay& line, const ArchiveFilter& filter = {});
    // The latest `count` of them, latest first.
    std::vector<ArchivedGame> games(const LineOfPlay& line, const ArchiveFilter& filter,
                                    std::size_t count);

    // The ply of the game's first move to a position that no other game of the added files has
    // reached. None if there is no such move, or if no other game has its start.
    std::optional<std::size_t> end_of_known_play(const LineOfPlay& line, const Record& record);

private:
    std::vector<Segment*> added_segments(const std::string& name);
    std::vector<Segment*> segments_of(const ArchiveFilter& filter);

    Path m_data_folder;
    Game m_game;
    GameImages m_images;
    std::map<std::string, Segment> m_added; // By id. They keep what they have read.
    std::vector<Segment> m_own;
    ArchiveKey m_own_key = 0;
};

} // namespace kansosen
