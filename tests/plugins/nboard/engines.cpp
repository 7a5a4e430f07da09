#include "engines.hpp"

#include "core/base/unicode.hpp"

namespace kansosen::test {

Game othello_game() {
    return plugins().game("othello");
}

Report ask_engine(Searcher& searcher, Request request, const std::string& moves,
                  const SearchCallbacks& callbacks, const std::string& start) {
    const Game game = othello_game();
    const Position first = start.empty() ? game.set_up({}, 0) : game.parse(start);
    request.start = first.text();
    for (const std::string_view move : split_words(moves)) {
        request.history.emplace_back(move);
    }
    return searcher.search(game, play_moves(first, moves), request, callbacks);
}

std::string moves_in(const Report& report) {
    const Position any = othello_game().set_up({}, 0);
    std::vector<std::string> texts;
    texts.reserve(report.values.size());
    for (const MoveValue& value : report.values) {
        texts.push_back(any.move_text(value.move));
    }
    return join(texts, " ");
}

ProcessResult run_cli(const TemporaryFolder& data, const std::vector<std::string>& arguments,
                      const std::string& input, Output output) {
    return run_process(
        KANSOSEN_CLI, arguments,
        {.input = input,
         .environment = {{"KANSOSEN_DATA_DIR", to_utf8(data.path())}, {"KANSOSEN_PLUGIN_PATH", ""}},
         .output = output});
}

} // namespace kansosen::test
