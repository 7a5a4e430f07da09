#include "framework/core/full_disk.hpp"
#include "framework/core/sitting.hpp"
#include "support/catch.hpp"

#include "core/base/identity.hpp"
#include "core/record/wording.hpp"

namespace kansosen::test {
namespace {

struct KeeperFixture {
    [[nodiscard]] Path save_of(const Match& game) const {
        return folder / "games" / (game.record().id + ".json");
    }

    TemporaryFolder folder;
    Sitting sitting{folder.path()};
    Match match = othello_match();
    Match nearly_over = othello_match(white_must_pass);
};

} // namespace

TEST_CASE_METHOD(KeeperFixture, "A finished game moves from its save to the store") {
    sitting.play(nearly_over, "pass");
    CHECK(sitting.unfinished() == std::vector{nearly_over.record()});
    sitting.play(nearly_over, "g2");

    Sitting next(folder.path());
    CHECK(next.unfinished().empty());
    CHECK(files_in(folder / "undelivered", ".json").empty());
    const Result result = next.results().at(0);
    CHECK(result.verdict == KS_WIN);
    CHECK(result.ai == "random");
    CHECK(result.assistance() == KS_UNASSISTED);
    CHECK(read_record(result.record) == nearly_over.record());
    CHECK(sitting.messages.take().empty());
}

TEST_CASE_METHOD(KeeperFixture, "A result is from the person's side") {
    Match as_white = othello_match("", {.players = {computer("mcts:level=2"), Player()}});
    as_white.resign();
    sitting.keep(as_white);
    const Result result = sitting.results().at(0);
    CHECK(result.mode == KS_MODE_AGAINST_AI);
    CHECK(result.seat == 1);
    CHECK(result.verdict == KS_LOSS);
    CHECK(result.level == 2);
}

TEST_CASE_METHOD(KeeperFixture, "A game's first finish is its result, even across a restart") {
    sitting.play(nearly_over, "pass g2");
    nearly_over.take_back();
    sitting.keep(nearly_over);

    Sitting next(folder.path());
    Match resumed = next.resume_latest();
    resumed.resign();
    next.keep(resumed);
    REQUIRE(next.results().size() == 1);
    CHECK(next.results()[0].verdict == KS_WIN);
    CHECK(next.unfinished().empty());
}

TEST_CASE_METHOD(KeeperFixture, "A truncated save is set aside, and the other games are kept") {
    sitting.play(match, "f5");
    sitting.play(nearly_over, "pass");
    const std::string cut = content_of(save_of(match)).substr(0, GENERATE(0, 100));
    write_file_atomically(save_of(match), cut);

    Sitting next(folder.path());
    CHECK(next.unfinished() == std::vector{nearly_over.record()});
    CHECK_THAT(next.messages.take(), mentions("set aside") && mentions("cut short"));
    CHECK(content_of(save_of(match) += ".damaged") == cut);
}

TEST_CASE_METHOD(KeeperFixture, "A save from a newer release is left untouched") {
    sitting.play(match, "f5");
    const Path file = save_of(match);
    const std::string newer = replaced(content_of(file), "\"version\":1", "\"version\":2");
    write_file_atomically(file, newer);

    Sitting next(folder.path());
    next.keeper.discard_untouched();
    CHECK(next.unfinished().empty());
    CHECK(next.messages.all.size() == 1);
    CHECK_THAT(next.messages.take(), mentions("newer Kansosen"));
    sitting.play(match, "d6");
    CHECK(content_of(file) == newer);
}

TEST_CASE_METHOD(KeeperFixture, "Games whose plugin is missing wait for it") {
    Record record = match.record();
    record.game = "not-installed";
    RecordFolder(folder / "games", {}).write(record);
    record.id = new_uuid();
    record.ending = Ending();
    RecordFolder(folder / "undelivered", {}).write(record);

    sitting.keeper.discard_untouched();
    sitting.keeper.deliver_results();
    CHECK_THROWS_WITH(sitting.resume_latest(), mentions("no game \"not-installed\""));
    CHECK(sitting.unfinished().size() == 1);
    CHECK(files_in(folder / "undelivered", ".json").size() == 1);
}

TEST_CASE_METHOD(KeeperFixture, "Only games in which no person has moved are tidied away") {
    Match ai_opened = othello_match("", {.players = {computer("random"), Player()}});
    Match fresh = othello_match();
    sitting.play(ai_opened, "f5");
    sitting.keep(fresh);
    sitting.play(match, "f5");
    sitting.keeper.discard_untouched();
    CHECK(sitting.unfinished() == std::vector{match.record()});
}

#ifndef _WIN32 // It needs FullDisk.
TEST_CASE_METHOD(KeeperFixture, "A full disk is told once, and spares the last good save") {
    sitting.play(match, "f5");
    const Record last_good = match.record();
    {
        const FullDisk full;
        sitting.play(match, "d6 c3");
    }
    CHECK(sitting.messages.all.size() == 1);
    CHECK_THAT(sitting.messages.take(), mentions("not being saved"));
    CHECK(sitting.unfinished() == std::vector{last_good});

    sitting.play(match, "d3");
    CHECK(sitting.unfinished() == std::vector{match.record()});
    CHECK(sitting.messages.take().empty());
}

TEST_CASE_METHOD(KeeperFixture, "A game finished on a full disk is counted once there is room") {
    sitting.play(nearly_over, "pass");
    {
        const FullDisk full;
        sitting.play(nearly_over, "g2");
    }
    // This limit stops even the reserve, which a real full disk does not.
    CHECK_THAT(sitting.messages.take(), mentions("is lost") && !mentions("will be added"));
    CHECK(sitting.unfinished().size() == 1);

    const bool plays_on = GENERATE(false, true);
    if (plays_on) {
        nearly_over.take_back();
        sitting.keep(nearly_over);
    }
    sitting.keeper.deliver_results();
    CHECK(sitting.results().size() == 1);
    CHECK(sitting.unfinished().size() == (plays_on ? 1 : 0));
}
#endif

// Permissions do not stop root, but a file where the folder should be stops everyone.
TEST_CASE_METHOD(KeeperFixture, "Play goes on when the data folder cannot be used") {
    write_file_atomically(folder / "blocked", "not a folder");
    Sitting blocked(folder / "blocked");
    CHECK(blocked.unfinished().empty());
    blocked.play(nearly_over, "pass g2");
    CHECK(blocked.messages.all.size() == 2);
    CHECK_THAT(blocked.messages.take(), mentions("not being saved") && mentions("is lost"));
    CHECK(content_of(folder / "blocked") == "not a folder");

    std::filesystem::remove(folder / "blocked");
    blocked.keeper.deliver_results();
    CHECK(blocked.results().size() == 1);
}

TEST_CASE_METHOD(KeeperFixture, "Two copies that go on with one game each keep their own") {
    sitting.play(match, "f5");
    Sitting second(folder.path());
    Match copy = second.resume_latest();
    sitting.play(match, "d6");
    second.play(copy, "f6 e6");
    sitting.play(match, "c3");

    const std::vector<Record> saved = sitting.unfinished();
    CHECK(saved.size() == 2);
    CHECK(std::ranges::count(saved, match.record()) == 1);
    CHECK(std::ranges::count(saved, copy.record()) == 1);
    CHECK(sitting.messages.take().empty());
    CHECK(second.messages.all.size() == 1);
    CHECK_THAT(second.messages.take(), mentions("another copy"));
}

TEST_CASE_METHOD(KeeperFixture, "Two copies that finish one game each get their result") {
    sitting.play(nearly_over, "pass");
    Sitting second(folder.path());
    Match copy = second.resume_latest();
    sitting.play(nearly_over, "g2");
    copy.resign();
    second.keep(copy);
    const Total total = sitting.store().results().totals({}, 0).at(0);
    CHECK(total.wins == 1);
    CHECK(total.losses == 1);
}

TEST_CASE_METHOD(KeeperFixture, "A result that the store cannot take is delivered on a later run") {
    SECTION("The database cannot be opened") {
        std::filesystem::create_directory(folder / "results.sqlite");
    }
    SECTION("The store's plugin is missing") {
        sitting.workspace.choices().choose_store("not-installed");
    }
    sitting.play(nearly_over, "pass g2");
    sitting.keeper.deliver_results();
    CHECK(sitting.messages.all.size() == 1);
    CHECK_THAT(sitting.messages.take(), mentions("not in your statistics yet"));

    std::filesystem::remove(folder / "results.sqlite");
    Sitting next(folder.path());
    next.workspace.choices().choose_store("sqlite");
    next.keeper.deliver_results();
    CHECK(next.results().size() == 1);
    CHECK(next.unfinished().empty());
    CHECK(files_in(folder / "undelivered", ".json").empty());
}

TEST_CASE_METHOD(KeeperFixture, "A damaged database is set aside, and the result still counts") {
    const std::string rubbish(5000, 'x');
    write_file_atomically(folder / "results.sqlite", rubbish);
    sitting.play(nearly_over, "pass g2");
    CHECK(sitting.results().size() == 1);
    CHECK_THAT(sitting.messages.take(), mentions("damaged"));
    CHECK(std::ranges::any_of(std::filesystem::directory_iterator(folder.path()),
                              [&](const std::filesystem::directory_entry& entry) {
                                  return entry.is_regular_file() && content_of(entry) == rubbish;
                              }));
}

TEST_CASE_METHOD(KeeperFixture, "A result in memory gets a last try when the program ends") {
    write_file_atomically(folder / "blocked", "not a folder");
    {
        Sitting blocked(folder / "blocked");
        blocked.play(nearly_over, "pass g2");
        std::filesystem::remove(folder / "blocked");
    }
    CHECK(Sitting(folder / "blocked").results().size() == 1);
}

TEST_CASE_METHOD(KeeperFixture,
                 "A kill during a finish leaves the game counted, and not resumable") {
    sitting.play(nearly_over, "pass");
    const std::string last_save = content_of(save_of(nearly_over));
    const bool was_stored = GENERATE(false, true);
    sitting.workspace.choices().choose_store(was_stored ? "sqlite" : "not-installed");
    sitting.play(nearly_over, "g2");
    write_file_atomically(save_of(nearly_over), last_save);

    Sitting next(folder.path());
    next.keeper.recover();
    CHECK(next.unfinished().empty());
    next.workspace.choices().choose_store("sqlite");
    next.keeper.deliver_results();
    CHECK(next.unfinished().empty());
    CHECK(next.results().size() == 1);
}

TEST_CASE_METHOD(KeeperFixture, "A game that was taken back after its end outlasts a start") {
    sitting.play(nearly_over, "pass g2");
    nearly_over.take_back();
    sitting.keep(nearly_over);
    Sitting next(folder.path());
    next.keeper.recover();
    CHECK(next.unfinished() == std::vector{nearly_over.record()});
}

TEST_CASE_METHOD(KeeperFixture, "A start that someone set up is never tidied away") {
    const OptionValues dealt = completed_values(tictactoe().options(), {});
    const LineOfPlay board(tictactoe(), tictactoe().parse("1 2 3 4 5 6 7 8 9"));
    Seating edited =
        GENERATE(white_is("random"), Seating{{computer("random"), computer("random")}});
    Match typed(board, {}, edited);
    Match from_deal(board, dealt, edited);
    edited.origin = Origin::edited;
    Match unfair(LineOfPlay(othello(), othello_line("f5d6").current()), {}, edited);
    for (Match* game : {&typed, &from_deal, &unfair}) {
        sitting.keep(*game);
    }
    sitting.keeper.discard_untouched();
    CHECK(sitting.unfinished().size() == 2);
    CHECK_FALSE(exists(save_of(from_deal)));
}

TEST_CASE_METHOD(KeeperFixture, "Analysing a copy of a game in progress makes that game assisted") {
    sitting.play(match, "f5 d6 c3 d3");
    const auto [line, helps] = GENERATE(
        table<LineOfPlay, bool>({{othello_line("f5d6c3d3"), true},
                                 {othello_line("f5d6"), true},
                                 {othello_line("f5d6c3d3c4"), true},
                                 {LineOfPlay(othello(), othello_line("f5d6c3d3").current()), true},
                                 {othello_line("f5d6c5"), false},
                                 {othello_line(), false}}));
    Match copy(line, {}, {.origin = Origin::imported});
    const auto helped_by = [&](const Match& analysed) {
        Recipient recipient;
        std::size_t count = 0;
        sitting.keeper.note_help(analysed, "", recipient,
                                 [&](const auto& ids) { count = ids.size(); });
        return count;
    };
    Match finished = copy;
    finished.resign();
    CHECK(helped_by(finished) == 0);
    CHECK(helped_by(copy) == (helps ? 1 : 0));
    CHECK((sitting.unfinished().at(0).help != 0) == helps);
}

TEST_CASE_METHOD(KeeperFixture, "An AI that is held back is not counted as its level") {
    const auto [ai, level] =
        GENERATE(table<std::string, std::uint32_t>({{"level=9", 9},
                                                    {"level=9,threads=1", 9},
                                                    {"level=9,nodes=1", 0},
                                                    {"level=9,depth=1", 0},
                                                    {"level=9,time-ms=1", 0},
                                                    {"level=9,memory-mb=1", 0}}));
    Match game = othello_match("f5", white_is("othello-engine:" + ai));
    game.resign();
    sitting.keep(game);
    CHECK(sitting.results().at(0).level == level);
    CHECK(describe_player(plugins(), othello(), game.record(), 1) ==
          (level != 0 ? "Specialist, level 9" : "Specialist"));
}

} // namespace kansosen::test
