#include "game_trial.hpp"

#include "core/arena/perft.hpp"
#include "core/record/wording.hpp"
#include "support/catch.hpp"

namespace kansosen::test {

void check_against(const NaiveRules& rules, const Position& start, int games) {
    Random random(1);
    for (int game = 0; game < games; ++game) {
        for (Position position = start;; position.play(random.pick(position.legal_moves()))) {
            Successors successors;
            for (const Move move : position.legal_moves()) {
                successors[position.move_text(move)] = position.after(move).text();
            }
            INFO(position.text());
            REQUIRE(successors == rules(position.text()));
            if (successors.empty()) {
                break;
            }
        }
    }
}

std::vector<std::uint64_t> move_counts(const Position& start, std::size_t depth) {
    std::vector<std::uint64_t> counts;
    while (counts.size() < depth) {
        counts.push_back(perft(start, counts.size() + 1).leaves);
    }
    return counts;
}

std::string transcript(const Game& game, const Position& start, std::string_view moves) {
    LineOfPlay line(game, start);
    std::string text = "\n";
    for (const std::string_view move : split_words(moves)) {
        line.play(move);
        text += line.current().text() + "  " + describe_move(line, line.length(), nobody) + "\n";
    }
    REQUIRE(line.current().is_over());
    const Ending ending{.kind = Ending::Kind::played_out};
    return text + describe_ending(game, ending, line.current(), nobody);
}

int evaluation_of(const Position& position) {
    return find_extension<ks_evaluate_extension>(position.game(), KS_EXTENSION_EVALUATE)
        ->evaluate(position.handle());
}

} // namespace kansosen::test
