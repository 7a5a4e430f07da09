// Known games, written as untidily as people write them.
#include "reading.hpp"

#include "core/base/unicode.hpp"

namespace kansosen::test {
namespace {

using Texts = std::vector<std::string>;

LineOfPlay random_start_of(const Game& game, Random& random) {
    LineOfPlay line(game, game.set_up({}, 0));
    for (std::size_t left = 5 + random.below(25); left > 0 && !line.current().is_over(); --left) {
        line.play_forced_passes();
        line.play(random.pick(line.current().legal_moves()));
    }
    return line;
}

std::string decorated(const LineOfPlay& line, Random& random) {
    const Texts remarks{" good",          " resigned here", " (or a1)", " {a long think}", "!?",
                        " then I played", " ここで長考",    " bad",     " 12 s",           " +4"};
    const Texts around{
        "",           "", "My game against Bo:\n", "https://example.org/g/77\n", "2026-01-31\n",
        "対局 #1\n\n"};
    const std::size_t per_line = random.pick(std::vector<std::size_t>{1, 2, 6, 100});
    const std::size_t label = random.below(6);
    const std::size_t remark_in = random.pick(std::vector<std::size_t>{2, 10, 1000});
    std::string text = random.pick(around);
    std::size_t count = 0;
    for (const PlayedMove& move : line.moves()) {
        const std::string number = std::to_string(count + 1);
        const Texts labels{"",
                           "",
                           number + ". ",
                           number + "手目 ",
                           line.game().seat_name(move.seat) + ": ",
                           count % 2 == 0 ? std::to_string(count / 2 + 1) + ". " : ""};
        text += labels[label] + move.text;
        text += random.below(remark_in) == 0 ? random.pick(remarks) : "";
        text += ++count % per_line == 0 ? "\n" : " ";
    }
    return text + "\n" + random.pick(around);
}

} // namespace

TEST_CASE("A decorated game is read as it was played, or there is a message") {
    const char* id = GENERATE("othello", "connect-four", "breakthrough", "kalah");
    Random random(14);
    constexpr int rounds = 150;
    int read_right = 0;
    for (int round = 0; round < rounds; ++round) {
        const LineOfPlay line = random_start_of(plugins().game(id), random);
        const std::string text = decorated(line, random);
        INFO(id << ":\n" << text);
        try {
            const std::string read = summary_of(text, id);
            INFO(read);
            const std::string played = join(line.move_texts(), "");
            read_right += read.find(played) != std::string::npos ? 1 : 0;
            CHECK((read == played || read.find('!') != std::string::npos ||
                   !notes_on(text, id).empty()));
        } catch (const NoGame&) {
            continue;
        }
    }
    // Refusing everything would pass the check above.
    CHECK(read_right >= (std::string_view(id) == "othello" ? rounds / 2 : rounds / 10));
}

} // namespace kansosen::test
