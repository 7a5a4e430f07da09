// A whole game as it is stored. docs/formats.md describes its JSON.
#pragma once

#include "core/record/ai_spec.hpp"
#include "core/record/comments.hpp"
#include "core/record/line_of_play.hpp"

namespace kansosen {

struct Player {
    std::optional<AiSpec> ai{}; // None for a person.
    std::string ai_version{};
    std::string name{}; // Only if a file gave one.

    bool operator==(const Player&) const = default;
};

struct Ending {
    enum class Kind { played_out, resigned, stated, out_of_time };

    Kind kind = Kind::played_out;
    Seat winner = nobody;
    std::optional<Scores> scores{};
    std::int64_t time = 0;

    bool operator==(const Ending&) const = default;
};

Ending ending_as(const StatedResult& stated);

// Only a played game can become a result. An edited one, whose start is not a fair one, is saved
// like it while it lasts.
enum class Origin { played, review, imported, edited };

// Times are milliseconds since 1970 UTC.
struct Record {
    std::string id{};
    std::string game{};
    std::uint32_t rules_version = 1;
    OptionValues options{};
    std::string start{};
    std::vector<std::string> moves{};
    // Each from the start. Only in a file: the app keeps them with the game's review.
    std::vector<std::vector<std::string>> variations{};
    Comments comments{};           // Like the variations, only in a file.
    std::vector<MoveTime> times{}; // Of its first moves. The tag "TimeControl" describes the clock.
    std::int32_t turn_ms = 0;      // Spent so far by the side to move.

    std::array<Player, 2> players{};
    std::string event{};
    std::string date{}; // As a file gave it: "2024", "2024-05" or "2024-05-31".
    std::map<std::string, std::string, std::less<>> tags{}; // Its other facts, such as "Round".
    Seat chooser = nobody; // The seat whose player picked the sides.
    Origin origin = Origin::played;
    std::uint32_t help = 0; // KS_HELP bits.
    std::int64_t started_at = 0;
    std::int64_t updated_at = 0;
    std::optional<Ending> ending{};
    // Only while a finished game waits for the store: the period of sharing that it finished in.
    std::string sharing_period{};
    bool has_finished_before = false; // Its result is settled, whatever is played from here.

    // The one person's seat in a game against an AI, and otherwise `nobody`.
    [[nodiscard]] Seat lone_person() const;

    // How many of its first moves were dealt and not chosen, by its tag "DealtMoves".
    [[nodiscard]] std::size_t dealt_moves() const;

    // Whether the game or a variation starts with these moves.
    [[nodiscard]] bool has_line(const std::vector<std::string>& first_moves) const;

    [[nodiscard]] MoveTime time_at(std::size_t ply) const {
        return ply < times.size() ? times[ply] : MoveTime();
    }

    bool operator==(const Record&) const = default;
};

// One line of JSON.
std::string write_record(const Record& record);

// Throws Error with KS_UNSUPPORTED for a newer format, and otherwise InvalidInput.
Record read_record(std::string_view text);

// Throws Error, with the cause, if the record is of other rules or does not follow them.
LineOfPlay replay(const Game& game, const Record& record);

// Throws InvalidInput, naming the variation and its illegal move.
std::vector<LineOfPlay> replay_variations(const LineOfPlay& game,
                                          const std::vector<std::vector<std::string>>& variations);

// For other programs' files, in which an AI goes by its id. A game that was played out states no
// result: its moves do.
GameDetails details_of(const Record& record);

} // namespace kansosen
