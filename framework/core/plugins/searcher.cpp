#include "core/plugins/searcher.hpp"

#include "core/base/language.hpp"
#include "core/plugins/report_checks.hpp"

#include <atomic>

namespace kansosen {
namespace {

// The host's side of one search call.
class SearchListener {
public:
    SearchListener(const Strategy& strategy, const Position& position, const Request& request,
                   const SearchCallbacks& callbacks)
        : m_strategy(strategy), m_position(position), m_callbacks(callbacks),
          m_allowed(request.moves.empty() ? position.legal_moves() : request.moves) {}

    ks_search_host host() { return {sizeof(ks_search_host), this, &should_stop, &receive}; }

    void rethrow_fault() const {
        if (m_fault) {
            std::rethrow_exception(m_fault);
        }
    }

    Report answer() {
        require(m_stopped || !m_latest.values.empty(), "ended without choosing a move");
        return std::move(m_latest);
    }

private:
    static std::int32_t should_stop(void* context) noexcept {
        auto& self = *static_cast<SearchListener*>(context);
        if (!self.m_stopped && self.m_callbacks.should_stop && self.m_callbacks.should_stop()) {
            self.m_stopped = true;
        }
        return self.m_stopped ? 1 : 0;
    }

    // Exceptions must not pass through the plugin, so a fault stops it and waits for it to return.
    static void receive(void* context, const ks_report* report) noexcept {
        auto& self = *static_cast<SearchListener*>(context);
        try {
            if (!self.m_fault) {
                self.require(report != nullptr, "sent a null report");
                self.accept(detail::read_sized(*report));
            }
        } catch (...) {
            self.m_fault = std::current_exception();
            self.m_stopped = true;
        }
    }

    void require(bool condition, const Text& fault) const {
        if (!condition) {
            throw StrategyFault(m_strategy, fault);
        }
    }

    void accept(const ks_report& source) {
        require(source.values != nullptr && source.value_count <= m_allowed.size(),
                Text("reported {1} moves of {2}", source.value_count, m_allowed.size()));
        Report report{.nodes = source.nodes, .certainty = std::min(source.certainty, 99U)};
        for (const ks_move_value* given : std::span(source.values, source.value_count)) {
            require(given != nullptr, "reported a null value");
            report.values.push_back(read_value(detail::read_sized(*given)));
        }
        check_report(m_strategy, m_position, m_allowed, report);
        m_latest = std::move(report);
        if (m_callbacks.on_report) {
            m_callbacks.on_report(m_latest);
        }
    }

    [[nodiscard]] MoveValue read_value(const ks_move_value& source) const {
        if (source.unit == KS_UNIT_NONE) {
            return {.move = source.move, .line = {source.move}};
        }
        const bool has_scores = (source.flags & KS_VALUE_FINAL_SCORES) != 0;
        const Scores scores{source.final_scores[0], source.final_scores[1]};
        return {.move = source.move,
                .unit = source.unit,
                .bound = source.bound,
                .proof = source.proof,
                .verdict = source.verdict,
                .outright = (source.flags & KS_VALUE_OUTRIGHT) != 0,
                .depth = source.depth,
                .value = source.value,
                .expected = source.expected,
                .final_scores = has_scores ? std::optional(scores) : std::nullopt,
                .line = read_line(source),
                .distance = source.distance};
    }

    [[nodiscard]] std::vector<Move> read_line(const ks_move_value& source) const {
        if (source.line_length == 0) {
            return {source.move};
        }
        require(source.line != nullptr && source.line_length <= KS_MAX_PLIES,
                "reported a line that is null or longer than any game");
        return {source.line, source.line + source.line_length};
    }

    const Strategy& m_strategy;
    const Position& m_position;
    const SearchCallbacks& m_callbacks;
    std::vector<Move> m_allowed;
    Report m_latest;
    std::exception_ptr m_fault;
    std::atomic<bool> m_stopped = false;
};

// No exception may cross the boundary, but a C++ plugin written without the SDK can let one out.
template <class Call> ks_status contained(const Strategy& strategy, Call call) {
    try {
        return call();
    } catch (const std::exception& failure) {
        throw StrategyFault(strategy, Text("threw an exception: {1}", std::string(failure.what())));
    } catch (...) {
        throw StrategyFault(strategy, "threw an exception");
    }
}

} // namespace

void check_request(const Strategy& strategy, const Game& game, const Request& request) {
    if (!strategy.plays(game)) {
        throw InvalidInput("The AI \"{1}\" does not play {2}", strategy.id(), game.name());
    }
    if (request.level > strategy.level_count()) {
        throw InvalidInput("The AI \"{1}\" has no level {2}. Its top level is {3}", strategy.id(),
                           request.level, strategy.level_count());
    }
    if (request.goal == KS_GOAL_VALUE_MOVES && !strategy.values_moves()) {
        throw InvalidInput("The AI \"{1}\" chooses a move, but cannot value each one",
                           strategy.id());
    }
    if (request.exact && !strategy.solves()) {
        throw InvalidInput("The AI \"{1}\" cannot search to the end of the game", strategy.id());
    }
}

Searcher::Searcher(Strategy strategy, const OptionValues& options)
    : m_strategy(std::move(strategy)), m_handle(nullptr, m_strategy.table().destroy) {
    const ks_strategy& table = m_strategy.table();
    const OptionValues values = completed_values(m_strategy.options(), options);
    const detail::TextBuffer error(language());
    ks_searcher* handle = nullptr;
    const ks_status status = contained(m_strategy, [&] {
        return table.create(&table, AbiSettings(values).get(), &handle, error.sink());
    });
    if (status != KS_OK) {
        throw StrategyFault(m_strategy, Text("could not start: {1}", error.text()));
    }
    m_handle.reset(handle);
}

Report Searcher::search(const Game& game, const Position& position, const Request& request,
                        const SearchCallbacks& callbacks) {
    check_request(m_strategy, game, request);
    if (position.is_over()) {
        throw InvalidInput("The game is over");
    }
    const std::vector<Move> legal = position.legal_moves();
    for (const Move move : request.moves) {
        if (std::ranges::count(legal, move) == 0 || std::ranges::count(request.moves, move) > 1) {
            throw InvalidInput("The moves to consider must be legal, and each given once");
        }
    }
    const std::string start = request.start.empty() ? position.text() : request.start;
    std::vector<const char*> history;
    for (const std::string& move : request.history) {
        history.push_back(move.c_str());
    }
    const ks_request asked{.size = sizeof(ks_request),
                           .goal = request.goal,
                           .level = request.level,
                           .exact = request.exact ? 1U : 0U,
                           .depth = request.depth,
                           .time_ms = request.time_ms,
                           .nodes = request.nodes,
                           .seed = request.seed,
                           .threads = request.threads,
                           .move_count = detail::count_of(request.moves),
                           .moves = request.moves.data(),
                           .start = start.c_str(),
                           .history = history.data(),
                           .history_length = detail::count_of(history)};
    SearchListener listener(m_strategy, position, request, callbacks);
    const ks_search_host host = listener.host();
    const detail::TextBuffer error(language());
    const ks_status status = contained(m_strategy, [&] {
        return m_strategy.table().search(m_handle.get(), &game.table(), position.handle(), &asked,
                                         &host, error.sink());
    });
    listener.rethrow_fault();
    if (status != KS_OK) {
        throw StrategyFault(m_strategy, Text("failed: {1}", error.text()));
    }
    return listener.answer();
}

} // namespace kansosen
