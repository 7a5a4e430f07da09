// Checks every instruction set against plain minimax, and prints a signature of their answers,
// which must be the same on any processor. It uses no test library, so a cross compiler can build
// it.
//
// An argument names a file of unpacked weights, which it writes or, if built without zstd, reads.
#include "search/root.hpp"
#include "search/stability.hpp"

#include <cstdio>
#include <fstream>

namespace kansosen::othello {
namespace {

void require(bool condition, const char* claim, const Board& board) {
    if (!condition) {
        throw std::runtime_error(std::string("Not true: ") + claim + ", on the board " +
                                 std::to_string(board.mover) + " " +
                                 std::to_string(board.opponent));
    }
}

Board random_board(int empties, Random& random) {
    Board board = Board::start();
    while (empties_of(board) > empties && !board.is_over()) {
        Bitboard moves = board.moves();
        for (std::size_t skip = moves != 0 ? random.below(count(moves)) : 0; skip > 0; --skip) {
            pop_square(moves);
        }
        board = moves != 0 ? board.after(pop_square(moves)) : board.after_pass();
    }
    return board.is_over() ? random_board(empties, random) : board;
}

// Alpha-beta and nothing else. `leaf` values a position where the depth runs out.
template <class Leaf>
Score minimax(const Board& board, int depth, Score alpha, Score beta, const Leaf& leaf) {
    if (board.moves() == 0) {
        return board.is_over() ? board.final_margin() * per_disc
                               : -minimax(board.after_pass(), depth, -beta, -alpha, leaf);
    }
    if (depth == 0) {
        return leaf(board);
    }
    for (Bitboard left = board.moves(); left != 0 && alpha < beta;) {
        alpha = std::max(alpha,
                         -minimax(board.after(pop_square(left)), depth - 1, -beta, -alpha, leaf));
    }
    return alpha;
}

Score solved(const Board& board) {
    return minimax(board, square_count, -unbounded, unbounded, [](const Board&) { return 0; });
}

Bitboard mirrored(Bitboard squares, bool across_diagonal) {
    Bitboard image = 0;
    while (squares != 0) {
        const int square = pop_square(squares);
        image |= bit(across_diagonal ? square % 8 * 8 + square / 8 : square ^ 7);
    }
    return image;
}

Root solve(Team& team, const Board& board, int threads, Score tolerance) {
    team.begin(threads, {});
    Root root(team, board);
    for (const Reach reach : stages_for(root.empties())) {
        root.deepen(reach, tolerance);
    }
    return root;
}

void check_endgames(Team& team) {
    Random random(1);
    for (int round = 0; round < 130; ++round) {
        const Board board = random_board(round < 120 ? 1 + round % 10 : 12, random);
        Root root = solve(team, board, 1, round % 3 == 0 ? 0 : 2 * unbounded);
        for (const RootMove& move : root.moves()) {
            const Score truth = -solved(move.after);
            require(move.is_ceiling ? truth <= move.score : truth == move.score,
                    "a move's score is right", board);
            require(move.score <= root.best().score, "the best move is first", board);
        }
        Board end = board;
        int sign = 1;
        for (const int move : root.line_of(root.best())) {
            end = move == pass_move ? end.after_pass() : end.after(move);
            sign = -sign;
        }
        require(end.is_over() && sign * end.final_margin() * per_disc == root.best().score,
                "the line ends in the score", board);
    }
}

void check_midgames(Team& team) {
    Random random(2);
    const auto leaf = [&](const Board& board) { return team.evaluate(board); };
    for (int empties = 8; empties <= 58; empties += 2) {
        const Board board = random_board(empties, random);
        team.begin(1, {});
        require(team.search(board, {4, certain}, -unbounded, unbounded) ==
                    minimax(board, 4, -unbounded, unbounded, leaf),
                "a search without guesses gives the minimax value", board);
        for (const bool diagonal : {false, true}) {
            require(leaf(board) ==
                        leaf({mirrored(board.mover, diagonal), mirrored(board.opponent, diagonal)}),
                    "mirror images have one value", board);
        }
    }
}

void check_mirror_images_are_ordered_alike(const MoveWeights& weights) {
    Random random(6);
    for (int round = 0; round < 100; ++round) {
        const Board board = random_board(8 + round % 12, random);
        const bool diagonal = round % 2 == 0;
        const Board image{mirrored(board.mover, diagonal), mirrored(board.opponent, diagonal)};
        for (Bitboard left = board.moves(); left != 0;) {
            const int square = pop_square(left);
            const int other = std::countr_zero(mirrored(bit(square), diagonal));
            require(weights.promise_of(square, board.after(square), board.after(square).moves()) ==
                        weights.promise_of(other, image.after(other), image.after(other).moves()),
                    "mirror images of a move promise the same", board);
        }
    }
}

void check_stable_discs_stay() {
    Random random(3);
    int stable_seen = 0;
    for (int game = 0; game < 300; ++game) {
        Board stable;
        for (Board board = random_board(30, random); !board.is_over();
             stable = stable.after_pass()) {
            stable.mover |= stable_discs(edge_stability(), board.mover, board.opponent);
            require((stable.mover & ~board.mover) == 0, "a stable disc is never turned", board);
            Bitboard moves = board.moves();
            board = moves != 0 ? board.after(pop_square(moves)) : board.after_pass();
        }
        stable_seen += count(stable.mover | stable.opponent);
    }
    require(stable_seen > 300 * 40, "most discs end up stable", {});
}

void check_threads(const Network& network) {
    Random random(4);
    for (int round = 0; round < 6; ++round) {
        const Board board = random_board(17, random);
        Team alone(network, path_named("auto"), 1U << 20U);
        // A tiny table makes the threads overwrite each other's entries.
        Team crowd(network, path_named("auto"), round % 2 == 0 ? 1U << 20U : 4096);
        require(solve(alone, board, 1, 0).best().score ==
                    solve(crowd, board, 2 + round % 3, 0).best().score,
                "several threads find the same score", board);

        const Board early = random_board(40, random);
        Root root(crowd, early);
        std::atomic<int> polls = 0;
        crowd.begin(3, [&](std::uint64_t) { return ++polls > 8; });
        require(!root.deepen({20 + 20 * (round % 2), 1}, 0), "a spent search gives no answer",
                early);
    }
}

// Covers every value and node count.
std::uint64_t signature_of(Team& team) {
    Random random(5);
    std::uint64_t signature = 0;
    for (const int empties : {16, 19, 24, 30, 40, 50, 60}) {
        team.begin(1, {});
        Root root(team, random_board(empties, random));
        root.deepen({7, midgame_certainty}, 2 * unbounded);
        root.deepen({empties < 20 ? empties : 8, empties < 18 ? certain : 0}, 0);
        signature = mix(signature + team.nodes()) + static_cast<std::uint64_t>(root.best().score);
    }
    return signature;
}

void check_all(const Network& network) {
    check_stable_discs_stay();
    check_mirror_images_are_ordered_alike(network.move_weights);
    check_threads(network);
    std::optional<std::uint64_t> agreed;
    for (const SimdPath& path : available_paths()) {
        std::fprintf(stderr, "%s\n", std::string(path.name).c_str());
        Team team(network, path, 1U << 20U);
        const std::uint64_t signature = signature_of(team);
        require(signature == agreed.value_or(signature), "the instruction sets agree", {});
        agreed = signature;
        check_midgames(team);
        check_endgames(team);
    }
    std::printf("%s\n", std::to_string(agreed.value()).c_str());
}

template <class Stream, class Transfer>
void copy_weights(Network& network, Stream stream, Transfer transfer) {
    (stream.*transfer)(reinterpret_cast<char*>(network.heads.data()), sizeof(network.heads));
    (stream.*transfer)(reinterpret_cast<char*>(network.rows.data()), row_count * sizeof(Row));
    (stream.*transfer)(reinterpret_cast<char*>(&network.move_weights), sizeof(MoveWeights));
    require(stream.good(), "the weights' file can be used", {});
}

} // namespace
} // namespace kansosen::othello

int main(int argc, char** argv) try {
    using namespace kansosen::othello;
#ifdef KANSOSEN_WITHOUT_ZSTD
    const auto network = std::make_unique<Network>();
    copy_weights(*network, std::ifstream(argv[argc - 1], std::ios::binary), &std::ifstream::read);
    check_all(*network);
#else
    if (argc == 2) {
        const auto copy = Network::read(built_in_network().write());
        copy->move_weights.read(built_in_network().move_weights.bytes());
        copy_weights(*copy, std::ofstream(argv[1], std::ios::binary), &std::ofstream::write);
    }
    check_all(built_in_network());
#endif
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
