#include "core/arena/contestant.hpp"

#include "core/arena/cpu_time.hpp"

namespace kansosen {
namespace {

Searcher searcher_for(const Workspace& workspace, const AiSpec& spec) {
    const Strategy strategy = workspace.plugins().strategy(spec.id);
    return Searcher(strategy, workspace.choices().options_for(strategy, spec.options));
}

} // namespace

Contestant::Contestant(const Workspace& workspace, const Game& game, const AiSpec& spec)
    : m_spec(workspace.choices().ai_player(game, spec).ai.value()),
      m_searcher(searcher_for(workspace, m_spec)) {}

Move Contestant::choose(const LineOfPlay& line, std::uint64_t seed) {
    if (!std::exchange(m_is_loaded, true)) {
        // An AI may put off loading its weights or starting its engine until it is first asked.
        search(line, {.level = m_spec.level, .depth = 1, .nodes = 1, .threads = m_spec.threads});
    }
    Request request = m_spec.request_for_move(~seed); // Apart from the AI's own draws.
    request.seed = seed;

    // Looking for running children is slow, so it lies outside the span of the process's own clock.
    const auto children = [this] {
        return m_searcher.strategy().is_external() ? running_children_cpu_seconds() : 0;
    };
    const double children_before = children();
    const double own_before = process_cpu_seconds();
    const Move move = search(line, std::move(request));
    m_cpu_seconds += process_cpu_seconds() - own_before;
    m_cpu_seconds += children() - children_before;
    return move;
}

Move Contestant::search(const LineOfPlay& line, Request request) {
    request.start = line.start().text();
    request.history = line.move_texts();
    return m_searcher.search(line.game(), line.current(), request).values.front().move;
}

void play_out(LineOfPlay& line, const std::array<Contestant*, 2>& seats, Random& random) {
    while (!line.current().is_over()) {
        const std::vector<Move> legal = line.current().legal_moves();
        Contestant& mover = *seats.at(line.current().to_move());
        line.play(legal.size() == 1 ? legal.front() : mover.choose(line, random.next()));
    }
}

} // namespace kansosen
