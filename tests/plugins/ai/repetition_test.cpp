// The SDK's repetition rule, and the AIs' proofs under it, against a solver that uses neither.
#include "ai_fixtures.hpp"
#include "core/conformance/game/game_checks.hpp"
#include "core/record/wording.hpp"
#include "support/catch.hpp"

#include <kansosen/kansosen.hpp>

#include <set>

namespace kansosen::test {
namespace {

// The players take turns to move one token along either of a room's two doors. Even rooms are the
// first player's. A door leads to the same floor or to the next, and whoever leaves the last floor
// loses. The doors depend on the number of the maze.
constexpr int rooms_on_a_floor = 6;
constexpr int room_count = 2 * rooms_on_a_floor;

int room_behind(int maze, int room, int door) {
    Random random(static_cast<std::uint64_t>((maze * room_count + room) * 2 + door));
    const int floor = room / rooms_on_a_floor + (random.below(5) == 0 ? 1 : 0);
    const auto pair = static_cast<int>(random.below(rooms_on_a_floor / 2));
    return floor * rooms_on_a_floor + 2 * pair + 1 - room % 2;
}

struct Maze {
    static constexpr RepetitionRule repetition_rule{.times = 3, .quiet_plies = 8};

    int maze = 0;
    int room = 0;

    static GameInfo info() { return {.id = "maze", .name = "Maze"}; }
    static Maze set_up(const Settings& /*settings*/, Random& random) {
        return {static_cast<int>(random.below(1000))};
    }
    static Maze parse(std::string_view text) {
        const auto [maze, room] = parse_words<2>(text);
        return {static_cast<int>(parse_integer(maze, 0, 999)),
                static_cast<int>(parse_integer(room, 0, room_count + rooms_on_a_floor))};
    }
    [[nodiscard]] std::string text() const { return Text("{1} {2}", maze, room).english(); }
    [[nodiscard]] Seat to_move() const { return room < room_count ? room % 2 : nobody; }
    [[nodiscard]] Outcome outcome() const { return Outcome::won_outright(room % 2); }
    [[nodiscard]] bool is_irreversible(Move door) const {
        return room_behind(maze, room, door) / rooms_on_a_floor != room / rooms_on_a_floor;
    }
    static std::string move_text(Move door) { return door == 0 ? "left" : "right"; }
    static void legal_moves(MoveList& moves) {
        moves.add(0);
        moves.add(1);
    }
    void play(Move door) { room = room_behind(maze, room, door); }
    static void view(View& view) { const Grid doors(view, 2, 1); }
};

// A repetition loses for the first player, unless the cycle went through room 1 or 7. It has an
// evaluation, so that `general` looks ahead, and scores that a draw does not follow.
struct JudgedMaze : Maze {
    static JudgedMaze set_up(const Settings& settings, Random& random) {
        return {Maze::set_up(settings, random)};
    }
    static JudgedMaze parse(std::string_view text) { return {Maze::parse(text)}; }
    static Text win_reason() { return std::string("the last room"); }
    [[nodiscard]] Scores scores() const { return {room, 0}; }
    [[nodiscard]] int evaluate() const { return room % 5 - 2; }
    [[nodiscard]] std::uint64_t hash() const {
        return mix(static_cast<std::uint64_t>(maze) * 100 + static_cast<std::uint64_t>(room));
    }
    static RepetitionResult judge_repetition(const std::vector<JudgedMaze>& cycle) {
        const auto is_trap = [](const Maze& step) { return step.room % rooms_on_a_floor == 1; };
        return std::ranges::any_of(cycle, is_trap) ? RepetitionResult{0, std::string("a trap")}
                                                   : RepetitionResult{1};
    }
};

struct ForgetfulMaze : Maze {
    static ForgetfulMaze set_up(const Settings& settings, Random& random) {
        return {Maze::set_up(settings, random)};
    }
    static ForgetfulMaze parse(std::string_view text) { return {Maze::parse(text)}; }
    static bool is_irreversible(Move door) { return door == 1; }
};

template <class Rules> Game maze_game() {
    return {heap_game().library(), *game<Rules>()};
}

// The rules once more, on the whole list of rooms that the token has been in.
struct Walk {
    int maze;
    bool is_judged;
    std::vector<int> rooms{0};

    // Nothing while the game goes on.
    [[nodiscard]] std::optional<Seat> winner() const {
        const int room = rooms.back();
        if (room >= room_count) {
            return room % 2;
        }
        if (std::ranges::count(rooms, room) == 3) {
            const auto is_trap = [](int other) { return other == 1 || other == 7; };
            const bool is_trapped =
                std::any_of(std::ranges::find(rooms, room), rooms.end(), is_trap);
            return !is_judged ? nobody : is_trapped ? 0 : 1;
        }
        const auto is_near = [&](int other) { return other / 6 == room / 6; };
        return std::ranges::count_if(rooms, is_near) > 8 ? std::optional(nobody) : std::nullopt;
    }

    void go(int door) { rooms.push_back(room_behind(maze, rooms.back(), door)); }

    // For the mover, with best play: 1 for a win, 0 for a draw and -1 for a loss.
    int worth_of(int door) {
        const Seat mover = rooms.back() % 2;
        go(door);
        int worth = 0;
        if (const std::optional<Seat> end = winner()) {
            worth = *end == nobody ? 0 : *end == mover ? 1 : -1;
        } else {
            worth = worth_of(0);
            worth = worth == 1 ? -1 : -std::max(worth, worth_of(1));
        }
        rooms.pop_back();
        return worth;
    }
};

// Plays a random game both ways, and visits each position that is not over.
template <class Visit> void walk_through(int maze, bool is_judged, Visit visit) {
    const Game game = is_judged ? maze_game<JudgedMaze>() : maze_game<Maze>();
    Random random(static_cast<std::uint64_t>(maze));
    Walk walk{maze, is_judged};
    Position position = game.parse(std::to_string(maze) + " 0");
    while (!walk.winner()) {
        CAPTURE(is_judged, position.text());
        REQUIRE_FALSE(position.is_over());
        visit(game, position, walk);
        const auto door = static_cast<Move>(random.below(2));
        walk.go(door);
        position = game.parse(position.after(door).text());
    }
    REQUIRE(position.is_over());
    CHECK(position.outcome().winner == walk.winner());
}

ks_verdict true_verdict(Walk& walk, Move door) {
    return std::array{KS_LOSS, KS_DRAW, KS_WIN}.at(walk.worth_of(door) + 1);
}

std::string ending_after(const Game& game, std::string_view start, std::string_view moves) {
    const Position last = play_moves(game.parse(start), moves);
    return last.is_over() ? finish_text(game, finish_at(last), 0).english() : "not over";
}

TEST_CASE("Proofs under a repetition rule agree with a solver that tries every path") {
    const std::string ai = GENERATE("alphabeta", "general");
    const bool is_judged = GENERATE(false, true);
    Searcher searcher(plugins().strategy(ai)); // One for all, so that its table is reused.
    int changed_by_history = 0;
    for (int maze = 0; maze < 300; ++maze) {
        walk_through(maze, is_judged, [&](const Game& game, const Position& position, Walk& walk) {
            Walk fresh{maze, is_judged, {walk.rooms.back()}};
            if (fresh.worth_of(0) != walk.worth_of(0) || fresh.worth_of(1) != walk.worth_of(1)) {
                ++changed_by_history;
            } else if (maze % 30 != 0) {
                return;
            }
            for (const Request& request :
                 {Request{.goal = KS_GOAL_VALUE_MOVES, .exact = true, .threads = 1},
                  Request{.goal = KS_GOAL_VALUE_MOVES, .depth = 12, .nodes = 1500}}) {
                for (const MoveValue& value : searcher.search(game, position, request).values) {
                    CAPTURE(ai, request.exact, value.move);
                    if (request.exact || value.proof != KS_PROOF_ESTIMATE) {
                        CHECK(value.verdict == true_verdict(walk, value.move));
                    }
                }
            }
        });
    }
    CHECK(changed_by_history >= 5);
}

TEST_CASE("A game with a repetition rule conforms, even if a draw has unequal scores") {
    for (const Game& game : {maze_game<Maze>(), maze_game<JudgedMaze>()}) {
        for (const Check& check : game_checks(game)) {
            CAPTURE(check.name);
            CHECK_NOTHROW(check.run({}));
        }
    }
}

TEST_CASE("Validation finds an irreversible move that can be reversed") {
    const std::vector<Check> checks = game_checks(maze_game<ForgetfulMaze>());
    CHECK_THROWS_WITH(std::ranges::find(checks, "history", &Check::name)->run({}),
                      mentions("has come back after right. Make is_irreversible return false"));
}

TEST_CASE("An end by repetition is put in a player's words") {
    std::set<std::string> endings;
    for (int maze = 0; maze < 200; ++maze) {
        for (const Game& game : {maze_game<Maze>(), maze_game<JudgedMaze>()}) {
            const std::string start = std::to_string(maze) + " 0";
            Random random(static_cast<std::uint64_t>(maze));
            std::string moves;
            while (ending_after(game, start, moves) == "not over") {
                moves += random.below(2) == 0 ? " left" : " right";
            }
            endings.insert(ending_after(game, start, moves));
        }
    }
    for (const char* ending : {"Draw by repetition", "Draw by the 4-move rule",
                               "You win with a trap", "Second player wins with repetition"}) {
        CAPTURE(ending);
        CHECK(endings.contains(ending));
    }
}

TEST_CASE("A position's history is optional in its text, and must be true") {
    const Game game = maze_game<Maze>();
    int maze = 0;
    while (room_behind(maze, 0, 0) != 3) {
        ++maze;
    }
    const std::string number = std::to_string(maze);
    const Position reached = play_moves(game.parse(number + " 0"), "left");
    CHECK(reached.text() == number + " 3 after left from " + number + " 0");
    CHECK(reached.text_without_history() == game.parse(number + " 3").text());
    for (const char* wrong : {" 5 after left from ", " 3 after up from ", " 3 after from "}) {
        CHECK_THROWS_WITH(game.parse(std::string(number).append(wrong).append(number).append(" 0")),
                          mentions("do not lead to this position"));
    }
}

} // namespace
} // namespace kansosen::test
