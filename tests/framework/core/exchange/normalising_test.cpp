#include "framework/core/analysis/reviewer.hpp"

#include "core/exchange/normalising.hpp"

namespace kansosen::test {

TEST_CASE("Every image of an Othello game is normalised to the one that starts with f5") {
    const LineOfPlay line = random_line(othello(), GENERATE(1, 2, 3), 200);
    Normaliser normaliser;
    std::set<std::vector<std::string>> normal_games;
    int already_normal = 0;
    for (const TargetMap& map : Symmetries(line.start()).maps()) {
        const LineOfPlay image = image_of_line(map, line).value();
        already_normal += normaliser.is_normal(image) ? 1 : 0;
        const LineOfPlay normal = normaliser.normalised(GameInFile{.line = image}).line.value();
        CHECK(normal.moves().front().text == "f5");
        CHECK(normal.current().scores() == line.current().scores());
        normal_games.insert(normal.move_texts());
    }
    CHECK(already_normal == 1);
    CHECK(normal_games.size() == 1);
}

TEST_CASE("A later move breaks a tie, and a game without symmetries is normal as it is") {
    Normaliser normaliser;
    const auto normal_moves = [&](const char* id, const std::vector<Move>& moves) {
        LineOfPlay line = random_line(plugins().game(id), 1, 0);
        for (const Move move : moves) {
            line.play(move);
        }
        return normaliser.normalised(GameInFile{.line = line}).line.value().moves().back().move;
    };
    CHECK(normal_moves("connect-four", {3, 3, 1}) == 5);
    CHECK(normal_moves("connect-four", {3, 5, 1}) == 1);
    CHECK(normaliser.is_normal(random_line(plugins().game("kalah"), 1, 5)));
}

TEST_CASE("A review's normal copy keeps its players, variations and notes, but not its id") {
    const Match match = match_of(othello(), "d3 c5 f6");
    AnalysedGame game(match);
    game.variations().set_comment(match_of(othello(), "d3 c3").line(), "Diagonal");
    game.grade_from(2);
    const Match copy = Normaliser().normalised(game);
    CHECK(copy.record().moves == std::vector<std::string>{"f5", "d6", "c3"});
    CHECK(copy.record().variations == std::vector<std::vector<std::string>>{{"f5", "f6"}});
    CHECK(copy.record().comments == Comments{{{"f5", "f6"}, "Diagonal"}});
    CHECK(copy.record().players == match.record().players);
    CHECK(copy.record().dealt_moves() == 2);
    CHECK(copy.own_seat() == match.own_seat());
    CHECK(copy.record().origin == Origin::review);
    CHECK(copy.record().id != match.record().id);
    CHECK(copy.record().id == Normaliser().normalised(game).record().id);
}

} // namespace kansosen::test
