// What the plugin boundary costs: the same walks of Othello's tree through the ABI, and with the
// plugin's code compiled into this program. Fails if the ABI takes more than twice as long.
#include "core/loading/library_loader.hpp"
#include "core/plugins/registry.hpp"
#include "plugins/games/othello/othello.hpp"

#include <fmt/format.h>

#include <ctime>

namespace {

using namespace kansosen;

constexpr int depth = 9;
constexpr int rounds = 7;
constexpr double allowed_ratio = 2;

// What a walk does at its last ply.
enum class Leaves { counted, played, evaluated };

// Each walk returns a sum that depends on all of its work, so the compiler can drop none of it.
template <Leaves leaves> std::int64_t walk_directly(const othello::Othello& position, int left) {
    if (position.to_move() == nobody) {
        return 0;
    }
    if (left == 0) {
        return leaves == Leaves::evaluated ? position.evaluate() : 1;
    }
    std::array<Move, othello::square_count> moves;
    MoveList list(moves.data(), moves.size());
    position.legal_moves(list);
    if (leaves == Leaves::counted && left == 1) {
        return list.count();
    }
    std::int64_t sum = 0;
    for (int index = 0; index < list.count(); ++index) {
        othello::Othello child = position;
        child.play(moves[index]);
        sum += walk_directly<leaves>(child, left - 1);
    }
    return sum;
}

// As a strategy does it, with the SDK's checks on every answer.
template <Leaves leaves> class AbiWalk {
public:
    explicit AbiWalk(const Position& root)
        : m_plies(depth, Ply{root}),
          m_evaluate(
              find_extension<ks_evaluate_extension>(root.game(), KS_EXTENSION_EVALUATE)->evaluate) {
    }

    std::int64_t walk(const Position& position, int left) {
        if (position.is_over()) {
            return 0;
        }
        if (left == 0) {
            return leaves == Leaves::evaluated ? m_evaluate(position.handle()) : 1;
        }
        Ply& ply = m_plies[left - 1];
        position.legal_moves(ply.moves);
        if (leaves == Leaves::counted && left == 1) {
            return static_cast<std::int64_t>(ply.moves.size());
        }
        std::int64_t sum = 0;
        for (const Move move : ply.moves) {
            ply.child.become_after(position, move);
            sum += walk(ply.child, left - 1);
        }
        return sum;
    }

private:
    struct Ply {
        Position child;
        MoveBuffer moves{};
    };

    std::vector<Ply> m_plies;
    std::int32_t (*m_evaluate)(const ks_position*);
};

// Time that other programs take is left out.
double thread_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

// Prints the quickest of several rounds, and says whether the boundary is cheap enough.
template <Leaves leaves> bool compare(const char* name, const Position& start) {
    double direct = std::numeric_limits<double>::infinity();
    double through_abi = direct;
    for (int round = 0; round < rounds; ++round) {
        const othello::Othello same_start = othello::Othello::parse(start.text());
        const double began = thread_seconds();
        const volatile std::int64_t expected = walk_directly<leaves>(same_start, depth);
        const double halfway = thread_seconds();
        const std::int64_t sum = AbiWalk<leaves>(start).walk(start, depth);
        through_abi = std::min(through_abi, thread_seconds() - halfway);
        direct = std::min(direct, halfway - began);
        if (sum != expected) {
            throw Error("The two walks disagree");
        }
    }
    fmt::print("{:<12}{:>12.1f}{:>12.1f}{:>8.2f}\n", name, 1000 * direct, 1000 * through_abi,
               through_abi / direct);
    return through_abi <= allowed_ratio * direct;
}

} // namespace

int main() try {
    Registry plugins = load_trusted_folders({bundled_plugin_folder()});
    const Position start = plugins.game("othello").set_up({}, 0);
    fmt::print("Othello to depth {}\n{:<12}{:>12}{:>12}{:>8}\n", depth, "leaves", "direct ms",
               "ABI ms", "ratio");
    const std::array passed{compare<Leaves::counted>("counted", start),
                            compare<Leaves::played>("played", start),
                            compare<Leaves::evaluated>("evaluated", start)};
    return std::ranges::count(passed, false) == 0 ? 0 : 1;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
