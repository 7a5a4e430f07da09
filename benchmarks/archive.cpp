// Adds Othello games to a new archive and asks about positions. The games are those of a folder of
// WTHOR files. When they run out, their first 20 moves are continued at random.
#include "core/archive/addition.hpp"
#include "core/archive/explorer.hpp"
#include "core/base/files.hpp"
#include "core/loading/library_loader.hpp"
#include "core/record/companions.hpp"
#include "core/record/move_list.hpp"

#include <fmt/core.h>

#include <ctime>
#include <fstream>

namespace kansosen {
namespace {

constexpr std::size_t header_bytes = 16;
constexpr std::size_t game_bytes = 68;
constexpr std::size_t games_in_a_file = 15'000;

double cpu_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

// 0 where there is no /proc.
double peak_megabytes() {
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with("VmHWM:")) {
            return std::stod(line.substr(6)) / 1024;
        }
    }
    return 0;
}

class GameSupply {
public:
    GameSupply(const Game& game, const Path& folder) : m_start(game.standard_start().value()) {
        for (const Path& path : files_in(folder, ".wtb")) {
            const std::string bytes = read_file(path, max_game_file_bytes);
            m_header = bytes.substr(0, header_bytes);
            m_real += bytes.substr(header_bytes);
        }
        if (m_real.empty()) {
            throw std::runtime_error("The folder has no .wtb file");
        }
    }

    std::string next_file(std::size_t games) {
        std::string bytes = m_header;
        const auto count = static_cast<std::uint32_t>(games);
        const auto year = static_cast<std::uint16_t>(2000 + m_given / games_in_a_file % 20);
        std::memcpy(&bytes[4], &count, sizeof count);
        std::memcpy(&bytes[10], &year, sizeof year);
        for (std::size_t index = 0; index < games; ++index, ++m_given) {
            const std::string real =
                m_real.substr(m_given * game_bytes % m_real.size(), game_bytes);
            bytes += m_given * game_bytes < m_real.size() ? real : continued(real);
        }
        return bytes;
    }

private:
    // A move is 10 × row + column there, both from 1, and 8 × row + column in the plugin.
    std::string continued(std::string game) {
        constexpr std::size_t first_move = 8;
        constexpr std::size_t kept_moves = 20;
        Position position = m_start;
        MoveBuffer legal;
        std::size_t at = first_move;
        for (position.legal_moves(legal); !legal.empty(); position.legal_moves(legal)) {
            Move move = m_random.pick(legal);
            if (!position.is_pass(move)) {
                if (at < first_move + kept_moves && game[at] != 0) {
                    move = (game[at] / 10 - 1) * 8 + game[at] % 10 - 1;
                }
                game[at++] = static_cast<char>((move / 8 + 1) * 10 + move % 8 + 1);
            }
            position.play(move);
        }
        return game.substr(0, at).append(game_bytes - at, '\0');
    }

    Position m_start;
    std::string m_header;
    std::string m_real;
    std::size_t m_given = 0;
    Random m_random{1};
};

void measure_adding(const Game& game, const Path& wthor, const Path& data, std::size_t games) {
    GameSupply supply(game, wthor);
    const std::vector<GameFile> names = companions_beside(game, wthor / "games.wtb");
    const double memory_before = peak_megabytes();
    double seconds = 0;
    ArchiveAddition addition(data);
    for (std::size_t added = 0; added < games; added += games_in_a_file) {
        const GameFile file{fmt::format("{}.wtb", added),
                            supply.next_file(std::min(games_in_a_file, games - added))};
        seconds -= cpu_seconds();
        read_games(game, file, names, [&](const GameInFile& found) {
            if (found.line) {
                addition.add(file.name, *found.line, record_of(found));
            }
        });
        seconds += cpu_seconds();
    }
    seconds -= cpu_seconds();
    addition.commit();
    seconds += cpu_seconds();
    std::uintmax_t bytes = 0;
    for (const Path& path : files_in(data / "archive", ".games")) {
        bytes += std::filesystem::file_size(path);
    }
    fmt::print("Adding {} games: {:.1f} s, {} MB on disk, {:.0f} MB more memory\n", games, seconds,
               bytes / 1'000'000, peak_megabytes() - memory_before);
}

// The first query also finds the game's symmetries and reads each segment's index.
void measure_query(const Game& game, const Path& data, const char* title,
                   const std::function<std::size_t(Explorer&)>& ask) {
    const double start = cpu_seconds();
    Explorer explorer(data, game);
    const std::size_t answer = ask(explorer);
    const double first = cpu_seconds();
    ask(explorer);
    fmt::print("{:<28}{:>9}{:>10.1f}{:>10.1f}\n", title, answer, (first - start) * 1000,
               (cpu_seconds() - first) * 1000);
}

void measure_queries(const Game& game, const Path& data) {
    const MoveListFormat format(game);
    const auto counting = [&](const char* moves, const ArchiveFilter& filter = {}) {
        return [line = format.read(moves), filter](Explorer& explorer) {
            return explorer.explore(line, filter).counts.games;
        };
    };
    fmt::print("{:<28}{:>9}{:>10}{:>10}\n", "query", "answer", "first ms", "again ms");
    measure_query(game, data, "the start", counting(""));
    measure_query(game, data, "after 5 moves", counting("d3c5f6f5e6"));
    measure_query(game, data, "after 12 moves", counting("f5d6c3d3c4f4f6f3e6e7d7g6"));
    measure_query(game, data, "the start, player and years",
                  counting("", {.player = "an", .first_year = 2003, .last_year = 2012}));
    measure_query(game, data, "the latest 20 games", [&](Explorer& explorer) {
        return explorer.games(format.read(""), {}, 20).size();
    });
    const Record record = Explorer(data, game).games(format.read(""), {}, 1).at(0).record;
    measure_query(game, data, "the end of known play", [&](Explorer& explorer) {
        return explorer.end_of_known_play(replay(game, record), record).value_or(0);
    });
    fmt::print("Peak memory in all: {:.0f} MB\n", peak_megabytes());
}

} // namespace
} // namespace kansosen

int main(int argc, char** argv) try {
    using namespace kansosen;
    const bool adds = argc == 4 && !std::filesystem::exists(argv[1]);
    if (!adds && argc != 2) {
        throw std::runtime_error("Usage: benchmark-archive NEW_FOLDER WTHOR_FOLDER GAMES\n"
                                 "       benchmark-archive FILLED_FOLDER");
    }
    const Game game = load_trusted_folders({bundled_plugin_folder()}).game("othello");
    if (adds) {
        measure_adding(game, argv[2], argv[1], std::stoul(argv[3]));
    }
    measure_queries(game, argv[1]);
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
