#include "framework/core/study.hpp"

#include "core/exchange/importing.hpp"
#include "core/exchange/outgoing.hpp"
#include "core/history/imported_games.hpp"
#include "core/history/standing.hpp"

namespace kansosen::test {
namespace {

std::vector<std::string> variations_in(const LiveReview& live) {
    std::vector<std::string> lines;
    for (const LineOfPlay& line : live.review().variations().lines()) {
        lines.push_back(join(line.move_texts(), ""));
    }
    return lines;
}

const Comments& comments_in(const LiveReview& live) {
    return live.review().variations().comments();
}

Match imported_from(Study& study, const std::string& text) {
    Record record;
    read_games(othello(), {"", text}, {},
               [&](const GameInFile& found) { record = record_of(found); });
    return bring_in(study.store(), othello(), record);
}

} // namespace

TEST_CASE("Notes outlast a review, another analyst and a restart") {
    const TemporaryFolder folder;
    const Match match = Study(folder.path()).finished(lost_puzzle);
    {
        Study study(folder.path());
        const auto live = study.open(match);
        live->set_comment(match.line().up_to(0), " 隅 {a}\r\n[b] ");
        live->set_comment(match.line().up_to(1), "Wrong");
        live->set_comment(match.line().up_to(2), "Gone");
        live->set_comment(match.line().up_to(2), " ");
        study.finish(*live);
        study.workspace.choices().choose_analyst(tictactoe(), "mcts");
        study.reviewed(match);
    }
    Study later(folder.path());
    const auto live = later.open(match);
    CHECK(comments_in(*live) == Comments{{{}, "隅 {a}\n[b]"}, {{"a1"}, "Wrong"}});
    CHECK(live->review().variations().has_comment(match.line(), 0));
    CHECK_FALSE(live->review().variations().has_comment(match.line(), 1));
    CHECK_THROWS_WITH(
        live->set_comment(match.line().up_to(1), std::string(KS_MAX_COMMENT + 1, 'a')),
        mentions("4 KB"));
    CHECK(comments_in(*later.open(match)) == comments_in(*live));
    CHECK(later.messages.take().empty());
}

TEST_CASE("Variations keep the order they are promoted to, and take only their own notes away") {
    const TemporaryFolder folder;
    Study study(folder.path());
    const Match match = othello_match("f5d6c3");
    const auto live = study.open(match);
    for (const char* moves : {"d3", "f5f6e6", "f5f4", "f5f6c4"}) {
        live->follow(othello_line(moves));
    }
    live->set_comment(othello_line("f5f6"), "Shared");
    live->set_comment(othello_line("f5f6c4"), "Own");
    live->promote_variation(3);
    const std::vector<std::string> order{"d3", "f5f6c4", "f5f6e6", "f5f4"};
    CHECK(variations_in(*live) == order);
    CHECK(variations_in(*study.open(match)) == order);
    CHECK_FALSE(is_study(match.record()));

    live->remove_variation(1);
    CHECK(comments_in(*live) == Comments{{{"f5", "f6"}, "Shared"}});
    CHECK(comments_in(*study.open(match)) == comments_in(*live));
}

TEST_CASE("A note on a move that is taken back stays, in a variation") {
    const TemporaryFolder folder;
    Study study(folder.path());
    Match match = othello_match("f5d6c3");
    study.open(match)->set_comment(match.line(), "Tiger");
    match.take_back();
    const auto live = study.open(match);
    CHECK(variations_in(*live) == std::vector<std::string>{"f5d6c3"});
    CHECK(comments_in(*live) == Comments{{{"f5", "d6", "c3"}, "Tiger"}});
}

TEST_CASE("A game that would not be kept joins the imported ones for the sake of its notes") {
    const TemporaryFolder folder;
    Study study(folder.path());
    Match match =
        GENERATE(marked_as_study(othello_match("f5", {.origin = Origin::edited})), othello_match());
    if (!is_study(match.record())) {
        study.keep(match);
    }
    study.open(match)->set_comment(match.line(), "Mine");
    study.keeper.discard_untouched();
    const Match found(othello(), ImportedGames(study.store()).latest({0, 5}).at(0).record);
    CHECK(comments_in(*study.open(found)) == Comments{{match.record().moves, "Mine"}});
}

TEST_CASE("A study's variation becomes its main line, and the old one a variation") {
    const TemporaryFolder folder;
    Study study(folder.path());
    const std::string position = othello_line().start().text();
    auto live = study.open(imported_from(study, position));
    REQUIRE(is_study(live->review().match().record()));
    live->follow(othello_line("f5d6"));
    live->set_comment(othello_line("d3c5"), "Mirror");
    live = study.open(live->make_main_line(0));
    live = study.open(live->make_main_line(0));
    for (int opening = 0; opening < 2; ++opening) {
        CHECK(join(live->review().line().move_texts(), "") == "d3c5");
        CHECK(variations_in(*live) == std::vector<std::string>{"f5d6"});
        CHECK(comments_in(*live) == Comments{{{"d3", "c5"}, "Mirror"}});
        live = study.open(imported_from(study, position));
    }
}

TEST_CASE("A note that comes back longer is not said twice") {
    Variations variations(othello_line("f5"));
    variations.set_comment(othello_line("f5"), "Usual");
    variations.add_comments(Comments{{{"f5"}, "Usual, and sound"}});
    CHECK(variations.comment_after(othello_line("f5"), 1) == "Usual, and sound");
}

TEST_CASE("A file's comments join the player's own, once, and are written out with them") {
    const TemporaryFolder folder;
    Study study(folder.path());
    const std::string file = "[Black \"a\"]\n1. f5 {Theirs} d6 (1... f6 {Aside}) *";
    study.open(imported_from(study, file))->set_comment(othello_line("f5"), "Theirs, and mine");
    const Match again = imported_from(study, file);
    const auto live = study.open(again);
    CHECK_THAT(write_shown(again.record(), live->review().variations(), again.line(), "pgn"),
               mentions("1. f5 {Theirs, and mine} 1... d6 (1... f6 {Aside}) *"));
    CHECK(comments_in(*study.open(again)) == comments_in(*live));
}

} // namespace kansosen::test
