#include "ai_fixtures.hpp"

#include <kansosen/sdk/plugin.hpp>

namespace kansosen::test {
namespace {

struct Heap {
    Move stones = 13;
    Move most = 3;
    Seat seat = 0; // To move, or the winner once the heap is empty.

    static GameInfo info() { return {.id = "heap", .name = "Heap"}; }

    static Heap parse(std::string_view text) {
        const std::vector<std::string_view> words = split_words(text);
        const auto number = [&](std::size_t index) {
            return static_cast<Move>(parse_integer(words.at(index), 0, 1'000'000));
        };
        return {number(0), number(1), number(2)};
    }

    [[nodiscard]] std::string text() const {
        return Text("{1} {2} {3}", stones, most, seat).english();
    }
    [[nodiscard]] Seat to_move() const { return stones == 0 ? nobody : seat; }
    [[nodiscard]] Outcome outcome() const { return Outcome::won_outright(seat); }
    static std::string move_text(Move move) { return std::to_string(move); }
    void view(View& /*view*/) const {}

    void legal_moves(MoveList& moves) const {
        for (Move move = 1; move <= std::min(stones, most); ++move) {
            moves.add(move);
        }
    }

    void play(Move move) {
        stones -= move;
        seat = move == 2 || stones == 0 ? seat : 1 - seat;
    }
};

} // namespace

Game heap_game() {
    static const ks_game* const table = game<Heap>();
    static const ks_library library{.size = sizeof(ks_library),
                                    .abi_version = KS_ABI_VERSION,
                                    .name = "Heap",
                                    .version = "1",
                                    .games = &table,
                                    .game_count = 1};
    return {Library::adopt(&library), *table};
}

Game game_of(const Position& position) {
    return plugins().find_game(position.game().id).value_or(heap_game());
}

Report search_with(std::string_view ai, const Position& position, const Request& request) {
    return Searcher(plugins().strategy(ai)).search(game_of(position), position, request);
}

std::string move_of(std::string_view ai, const Position& position, const Request& request) {
    return position.move_text(search_with(ai, position, request).values.at(0).move);
}

Position othello_with_empties(int empties, Random& random) {
    while (true) {
        Position position = plugins().game("othello").set_up({}, 0);
        while (!position.is_over()) {
            if (std::ranges::count(position.text(), '-') == empties) {
                return position;
            }
            position.play(random.pick(position.legal_moves()));
        }
    }
}

double score_against_random(std::string_view ai, std::uint32_t level, const Game& game, int games) {
    Searcher searcher(plugins().strategy(ai));
    Random random(1);
    double points = 0;
    for (int round = 0; round < games; ++round) {
        const Seat seat = round % 2;
        Position position = game.set_up({}, random.next());
        Request request{.level = level, .start = position.text()};
        while (!position.is_over()) {
            request.seed = random.next();
            const Move move = position.to_move() == seat
                                  ? searcher.search(game, position, request).values.at(0).move
                                  : random.pick(position.legal_moves());
            request.history.push_back(position.move_text(move));
            position.play(move);
        }
        const Seat winner = position.outcome().winner;
        points += winner == nobody ? 0.5 : static_cast<double>(winner == seat);
    }
    return points / games;
}

} // namespace kansosen::test
