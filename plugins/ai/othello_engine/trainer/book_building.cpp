// The book grows where play is likeliest to go: at the leaves that the fewest moves and the
// smallest mistakes lead to. The value of any other position is that of its best move.
#include "trainer/book_building.hpp"

#include "book/book.hpp"
#include "search/root.hpp"
#include "trainer/samples.hpp"

#include <filesystem>
#include <future>
#include <map>

namespace kansosen::othello {
namespace {

using BoardKey = std::pair<Bitboard, Bitboard>;

// A line is as unlikely for one more move as for a mistake of this size.
constexpr Score cost_of_a_move = per_disc;
constexpr std::size_t leaves_at_once = 16;

std::vector<Board> successors_of(const Board& board) {
    std::vector<Board> images;
    for (Bitboard left = board.moves(); left != 0;) {
        const Board image = least_image(board.after(pop_square(left)));
        if (std::ranges::count(images, image) == 0) {
            images.push_back(image);
        }
    }
    return images;
}

BookEntry searched(Team& team, const Board& board, int depth) {
    depth += (depth + empties_of(board)) % 2;
    Score score = board.final_margin() * per_disc;
    if (!board.is_over()) {
        team.begin(1, {});
        Root root(team, board);
        for (const Reach reach : stages_to_depth(depth)) {
            root.deepen(reach, 0);
        }
        score = root.best().score;
    }
    return {board.mover, board.opponent, static_cast<std::int16_t>(score),
            static_cast<std::uint8_t>(depth)};
}

class GrowingBook {
public:
    explicit GrowingBook(const Book& book) {
        for (const BookEntry& entry : book.entries()) {
            m_entries[entry.key()] = entry;
        }
    }

    // The likeliest leaves, and how many positions are not leaves.
    [[nodiscard]] std::pair<std::vector<Board>, int> frontier() const {
        const Board start = least_image(Board::start());
        std::multimap<Score, Board> leaves;
        int inner = 0;
        for (std::map<BoardKey, Score> costs{{key_of(start), 0}}; !costs.empty();) {
            std::map<BoardKey, Score> later;
            for (const auto& [key, cost] : costs) {
                const Board board{key.first, key.second};
                if (is_inner(board)) {
                    ++inner;
                    spread_costs(board, cost, later);
                } else if (board.moves() != 0) {
                    leaves.emplace(cost, board);
                }
            }
            costs = std::move(later);
        }
        std::vector<Board> likeliest;
        for (auto leaf = leaves.begin(); leaf != leaves.end() && likeliest.size() < leaves_at_once;
             ++leaf) {
            likeliest.push_back(leaf->second);
        }
        return {likeliest, inner};
    }

    // A new team each time, so that the result depends on nothing else that was searched.
    [[nodiscard]] std::vector<BookEntry> new_successors(const Network& network, const Board& leaf,
                                                        int depth) const {
        Team team(network, path_named("auto"), 1U << 23U);
        std::vector<BookEntry> found;
        for (const Board& next : successors_of(leaf)) {
            if (!m_entries.contains(key_of(next))) {
                found.push_back(searched(team, next, depth));
            }
        }
        return found;
    }

    void add(const std::vector<BookEntry>& entries) {
        for (const BookEntry& entry : entries) {
            m_entries.emplace(entry.key(), entry);
        }
    }

    void back_up_values() {
        std::multimap<int, BookEntry*> latest_first;
        for (auto& [key, entry] : m_entries) {
            latest_first.emplace(empties_of({key.first, key.second}), &entry);
        }
        for (const auto& [empties, entry] : latest_first) {
            if (const Board board{entry->mover, entry->opponent}; is_inner(board)) {
                const BookEntry reply = best_reply(board);
                entry->score = static_cast<std::int16_t>(-reply.score);
                entry->depth = static_cast<std::uint8_t>(reply.depth + 1);
            }
        }
    }

    [[nodiscard]] std::string bytes() const {
        std::string file;
        for (const auto& [key, entry] : m_entries) {
            file.append(reinterpret_cast<const char*>(&entry), sizeof(entry));
        }
        return file;
    }

private:
    static BoardKey key_of(const Board& image) { return {image.mover, image.opponent}; }

    [[nodiscard]] bool is_inner(const Board& board) const {
        return board.moves() != 0 &&
               std::ranges::all_of(successors_of(board), [&](const Board& next) {
                   return m_entries.contains(key_of(next));
               });
    }

    [[nodiscard]] BookEntry best_reply(const Board& board) const {
        BookEntry best{.score = unbounded};
        for (const Board& next : successors_of(board)) {
            const BookEntry& reply = m_entries.at(key_of(next));
            best = reply.score < best.score ? reply : best;
        }
        return best;
    }

    void spread_costs(const Board& board, Score cost, std::map<BoardKey, Score>& later) const {
        const Score least = best_reply(board).score;
        for (const Board& next : successors_of(board)) {
            const Score total = cost + cost_of_a_move + m_entries.at(key_of(next)).score - least;
            Score& known = later.emplace(key_of(next), total).first->second;
            known = std::min(known, total);
        }
    }

    std::map<BoardKey, BookEntry> m_entries;
};

} // namespace

void build_book(const Network& network, const std::string& path, int positions, int depth) {
    const std::string saved = std::filesystem::exists(path) ? read_bytes(path) : "";
    GrowingBook book{Book(saved)};
    while (true) {
        const auto [leaves, inner] = book.frontier();
        if (inner >= positions) {
            std::printf("The book knows every move of %d positions\n", inner);
            return;
        }
        std::vector<std::vector<BookEntry>> found(leaves.size());
        std::atomic<std::size_t> taken = 0;
        const auto work = [&, &boards = leaves] {
            for (std::size_t i = taken++; i < boards.size(); i = taken++) {
                found[i] = book.new_successors(network, boards[i], depth);
            }
        };
        std::vector<std::future<void>> workers(std::max(std::thread::hardware_concurrency(), 1U));
        std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
        std::ranges::for_each(workers, &std::future<void>::get);
        for (const std::vector<BookEntry>& entries : found) {
            book.add(entries);
        }
        book.back_up_values();
        write_bytes(path, book.bytes());
    }
}

} // namespace kansosen::othello
