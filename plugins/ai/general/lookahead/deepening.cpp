#include "general/lookahead/deepening.hpp"

#include "general/crew.hpp"
#include "general/lookahead/lookahead.hpp"

namespace kansosen::general {
namespace {

constexpr int deepest = 100;

struct RootMove {
    Move move = 0;
    Score luck = 0;
    Score score = 0;
    int depth = 0;
    std::vector<Move> line{};

    // Luck sways only estimates.
    [[nodiscard]] Score appeal() const { return ai::is_decided(score) ? score : score + luck; }
};

class Deepening {
public:
    Deepening(const Task& task, Table& table, Meter& meter)
        : m_task(task), m_meter(meter), m_search(task.root, task.knowledge, table, meter) {
        // A little luck varies the play among moves that are nearly equal.
        Random random(task.seed);
        const Score most_luck =
            task.values_every_move ? 0 : task.knowledge.swing / (task.wants_variety ? 10 : 80);
        for (const Move move : task.moves) {
            m_moves.push_back({.move = move,
                               .luck = random.between(0, most_luck),
                               .score = m_search.value_of(move, 0, -ai::infinity, ai::infinity),
                               .line = {move}});
        }
        sort(m_moves);
    }

    // Threads that take steps of unequal size do not all work on the same depth.
    void run(int step, bool reports) {
        const int last = m_task.depth != 0
                             ? static_cast<int>(std::min<std::uint32_t>(m_task.depth, deepest))
                             : deepest;
        std::uint64_t next_report = 100'000;
        try {
            for (int depth = 1; depth <= last && !is_settled(); depth += step) {
                if (m_task.values_every_move) {
                    value_every_move(depth);
                } else {
                    find_best_move(depth);
                }
                if (reports && m_meter.nodes() >= next_report) {
                    m_task.on_progress(values(), m_meter.nodes());
                    next_report = m_meter.nodes() * 3 / 2;
                }
            }
        } catch (const OutOfBudget&) {
            return; // The moves stand as the last search that was finished left them.
        }
    }

    [[nodiscard]] Values values() const {
        Values values;
        for (const RootMove& root : m_moves) {
            MoveValue value{.move = root.move, .line = root.line};
            if (ai::is_decided(root.score)) {
                value = bounded_value(m_task.root, root.score, root.line);
            } else {
                m_task.knowledge.evaluator.describe(root.score, value);
            }
            value.depth = static_cast<std::uint32_t>(std::max(root.depth, 1));
            values.push_back(std::move(value));
        }
        return values;
    }

private:
    static void sort(std::vector<RootMove>& moves) {
        std::stable_sort(moves.begin(), moves.end(), [](const RootMove& one, const RootMove& two) {
            return one.appeal() > two.appeal();
        });
    }

    [[nodiscard]] bool is_settled() const {
        const auto has_ended = [](const RootMove& root) { return ai::is_outright(root.score); };
        return m_task.values_every_move ? std::ranges::all_of(m_moves, has_ended)
                                        : has_ended(m_moves.front());
    }

    // Tries a narrow window around the last score first.
    void search_fully(RootMove& root, int depth) {
        const Score reach = m_task.knowledge.swing / 2 + 1;
        Score alpha = -ai::infinity;
        Score beta = ai::infinity;
        if (depth > 3 && !ai::is_decided(root.score)) {
            alpha = root.score - reach;
            beta = root.score + reach;
        }
        Score score = m_search.value_of(root.move, depth, alpha, beta);
        if (score <= alpha || score >= beta) {
            score = m_search.value_of(root.move, depth, -ai::infinity, ai::infinity);
        }
        root = {root.move, root.luck, score, depth, m_search.line_after(root.move)};
    }

    // Works on a copy, so that an unfinished iteration never leaves values of unequal depth.
    void value_every_move(int depth) {
        std::vector<RootMove> moves = m_moves;
        for (RootMove& root : moves) {
            if (!ai::is_outright(root.score)) {
                search_fully(root, depth);
            }
        }
        sort(moves);
        m_moves = std::move(moves);
    }

    void find_best_move(int depth) {
        search_fully(m_moves.front(), depth);
        for (auto rival = m_moves.begin() + 1; rival != m_moves.end(); ++rival) {
            const Score best = m_moves.front().appeal();
            const Score floor = ai::is_decided(best) ? best : best - rival->luck;
            const bool is_late = depth >= 4 && rival - m_moves.begin() >= 3;
            if ((is_late && m_search.value_of(rival->move, depth - 1, floor, floor + 1) <= floor) ||
                m_search.value_of(rival->move, depth, floor, floor + 1) <= floor) {
                continue;
            }
            const Score score = m_search.value_of(rival->move, depth, floor, ai::infinity);
            if (score > floor) {
                *rival = {rival->move, rival->luck, score, depth, m_search.line_after(rival->move)};
                std::rotate(m_moves.begin(), rival, rival + 1);
            }
        }
    }

    const Task& m_task;
    Meter& m_meter;
    Lookahead m_search;
    std::vector<RootMove> m_moves;
};

} // namespace

Values look_ahead(const Task& task, Table& table, Meter& meter) {
    Values values;
    work_together(task.threads, meter, [&](std::size_t index, Meter& own) {
        Deepening deepening(task, table, own);
        deepening.run(1 + static_cast<int>(index % 2), index == 0 && task.on_progress);
        if (index == 0) {
            values = deepening.values();
        }
    });
    return values;
}

} // namespace kansosen::general
