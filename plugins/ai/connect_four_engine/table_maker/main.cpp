// Computes the opening table. docs/connect-four-engine.md says how to run it.
#include "solver/openings.hpp"
#include "solver/solver.hpp"

#include <ctime>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

namespace kansosen::connect_four {
namespace {

namespace fs = std::filesystem;

using Entries = std::vector<Openings::Entry>;

std::string read_if_there(const fs::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

// A run that is ended meanwhile leaves the earlier file whole.
void save(const Entries& entries, const fs::path& path) {
    const fs::path draft = fs::path(path) += ".new";
    std::ofstream file(draft, std::ios::binary);
    file << Openings::write(entries);
    file.close();
    if (!file) {
        throw std::runtime_error("Cannot write " + draft.string());
    }
    fs::rename(draft, path);
}

Entries solve_last_ply(const fs::path& path, std::size_t table_bytes) {
    const std::string saved = read_if_there(path);
    const std::vector<Board> boards = Openings::positions(Openings::last_ply);
    Entries entries;
    std::vector<Board> unsolved;
    for (const Board& board : boards) {
        if (const std::optional<Score> score = Openings(saved).find(board)) {
            entries.push_back({board, *score});
        } else {
            unsolved.push_back(board);
        }
    }
    Solver solver(table_bytes);
    for (const Board& board : unsolved) {
        entries.push_back({board, solver.solve(board, Openings::least_exact)});
        if (entries.size() % 500 == 0) {
            save(entries, path);
            std::cerr << entries.size() << " of " << boards.size() << " positions, "
                      << solver.nodes() << " nodes, " << std::clock() / CLOCKS_PER_SEC << " s\n";
        }
    }
    return entries;
}

void add_earlier_plies(Entries& entries) {
    // It meets only positions that are over or can be won at once.
    Solver solver(0);
    for (int played = Openings::last_ply - 1; played >= 0; --played) {
        const std::string later = Openings::write(entries);
        for (const Board& board : Openings::positions(played)) {
            Score best = -top_score;
            for (Holes moves = board.landings(); moves != 0; moves &= moves - 1) {
                const Board next = board.after(lowest(moves));
                const std::optional<Score> known = Openings(later).find(next);
                best = std::max(best, -(known ? *known : solver.solve(next)));
            }
            entries.push_back({board, best});
        }
    }
}

} // namespace
} // namespace kansosen::connect_four

int main(int argc, char** argv) {
    using namespace kansosen::connect_four;
    const std::size_t megabytes = argc == 3 ? std::strtoul(argv[2], nullptr, 10) : 0;
    if (megabytes == 0) {
        std::cerr << "Usage: connect-four-table-maker FILE MEMORY_MB\n"
                     "If FILE holds part of the table, the work goes on from there.\n";
        return 2;
    }
    try {
        Entries entries = solve_last_ply(argv[1], megabytes << 20U);
        add_earlier_plies(entries);
        save(entries, argv[1]);
        std::cerr << entries.size() << " positions in all, " << std::clock() / CLOCKS_PER_SEC
                  << " s\n";
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
