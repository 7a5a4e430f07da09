#include "framework/core/study.hpp"

#include "core/practice/drill.hpp"

namespace kansosen::test {
namespace {

constexpr std::int64_t drill_day = milliseconds_per_day;

struct Driller {
    Repertoire::Addition add(const std::string& moves, Seat seat = 0, std::int64_t now = 0) {
        return repertoire.add(othello_line(moves), seat, now);
    }

    Drill drill(std::int64_t now = 10) { return drill_in(sitting.store(), "", now).value(); }

    TemporaryFolder folder;
    Sitting sitting{folder.path()};
    Repertoire repertoire{sitting.store()};
};

void await_question(Drill& drill) {
    while (drill.has_pending()) {
        drill.play_pending();
    }
}

// Gives the reply to the last of them.
Drill::Reply drill_moves(Drill& drill, std::string_view moves) {
    Drill::Reply reply = Drill::Reply::right;
    for (const std::string_view move : split_words(moves)) {
        await_question(drill);
        reply = drill.play(find_move(drill.played().current(), move).value());
    }
    await_question(drill);
    return reply;
}

LineOfPlay minishogi_line(std::string_view moves) {
    const Game game = plugins().game("shogi-5x5");
    LineOfPlay line(game, game.set_up({}, 0));
    for (const std::string_view move : split_words(moves)) {
        line.play(move);
    }
    return line;
}

std::string drilled(const Drill& drill) {
    return join(drill.played().move_texts(), "");
}

} // namespace

TEST_CASE_METHOD(Driller, "A repertoire keeps a line once, in its longest form") {
    CHECK(add("f5d6c3") == Repertoire::Addition::added);
    CHECK(add("c4e3") == Repertoire::Addition::known);
    CHECK(add("c4e3f6e6f5") == Repertoire::Addition::extended);
    CHECK(add("f5d6", 1, 1) == Repertoire::Addition::added);
    CHECK_THROWS_WITH(add("f5", 1), mentions("White has no move"));

    Sitting later(folder.path());
    const std::vector<RepertoireLine> lines = whole_repertoire(later.store(), 10);
    REQUIRE(lines.size() == 2);
    CHECK(repertoire_title(lines[0]) == "Tiger, as Black");
    CHECK(repertoire_title(lines[1]) == "Perpendicular Opening, as White");

    repertoire.remove(lines[0]);
    repertoire.reschedule(lines[0]);
    CHECK(repertoire.lines(othello()).size() == 1);
}

TEST_CASE_METHOD(Driller, "A drill replies in whichever symmetry the player goes on") {
    add("f5d6c3d3c4");
    Drill turned = drill();
    CHECK(drill_moves(turned, "c4 f6 f5") == Drill::Reply::right);
    CHECK(drilled(turned) == "c4e3f6e6f5");
    CHECK(turned.is_finished());
    CHECK_FALSE(turned.has_slipped());
    CHECK_FALSE(turned.next());
}

TEST_CASE_METHOD(Driller, "A drill takes the mirror move where a position is symmetric") {
    add("f5f6e6f4e3", 1);
    Drill mirrored = drill();
    CHECK(drill_moves(mirrored, "f6 d6") == Drill::Reply::right);
    CHECK(drilled(mirrored) == "f5f6e6d6c5");
}

TEST_CASE_METHOD(Driller, "A drill accepts the moves of other lines, also by transposition") {
    add("f5d6c3d3c4f4c5", 0, 0);
    add("f5d6c4d3c3f4f6", 0, 1);
    Drill both = drill();
    CHECK(drill_moves(both, "f5 c3 c4 f6") == Drill::Reply::right);
    CHECK(both.is_finished());
    repertoire.reschedule(both.rescheduled(10).value());

    REQUIRE(both.next());
    CHECK(drill_moves(both, "f5 c3 c4 f6") == Drill::Reply::also_yours);
    CHECK(drill_moves(both, "c5") == Drill::Reply::right);
    CHECK_FALSE(both.has_slipped());
    CHECK(drill().count() == 1);
}

TEST_CASE_METHOD(Driller,
                 "A drill knows a transposition in a game whose positions have a history") {
    repertoire.add(minishogi_line("4e4d 2a2b 3e3d 3a3b 1e1d"), 0, 0);
    repertoire.add(minishogi_line("3e3d 2a2b 4e4d 3a3b 1e1c"), 0, 1);
    Drill both = drill();
    CHECK(drill_moves(both, "4e4d 3e3d 1e1c") == Drill::Reply::right);
    CHECK(both.is_finished());
}

TEST_CASE_METHOD(Driller, "A drill does not go round in a line that has a position twice") {
    repertoire.add(minishogi_line("4e4d 2a2b 4d4e 2b2a 3e3d"), 0, 0);
    Drill circling = drill();
    CHECK(drill_moves(circling, "4e4d 4d4e 4e4d") == Drill::Reply::also_yours);
    CHECK(drill_moves(circling, "3e3d") == Drill::Reply::right);
    CHECK(circling.is_finished());
}

TEST_CASE_METHOD(Driller, "A move outside the repertoire is shown the line's, which soon returns") {
    add("f5d6c3");
    add("f5d6c5f4", 1, drill_day); // Black's move in White's line is not the player's.
    Drill slipped = drill();
    CHECK(drill_moves(slipped, "f5 c5") == Drill::Reply::not_yours);
    CHECK(drilled(slipped) == "f5d6");
    CHECK(slipped.played().current().move_text(slipped.answer().value()) == "c3");
    CHECK(drill_moves(slipped, "c3") == Drill::Reply::right);
    CHECK(slipped.rescheduled(10).value().due == 10 + 600'000);
}

TEST_CASE_METHOD(Driller, "A known line rests for longer each time, and never leaves") {
    add("f5");
    std::int64_t now = 0;
    for (const int days : {1, 3, 7, 21, 21, 21}) {
        Drill known = drill(now);
        drill_moves(known, "f5");
        repertoire.reschedule(known.rescheduled(now).value());
        CHECK_FALSE(drill_in(sitting.store(), "", now + (days - 1) * drill_day));
        now += days * drill_day;
    }
    // Drilling a line before it is due does not move it.
    Drill early = drill_in(sitting.store(), drill(now).current().id, now - drill_day).value();
    drill_moves(early, "f5");
    CHECK_FALSE(early.rescheduled(now - drill_day));
    // A clock that has been put back leaves it no more than its rest.
    CHECK(whole_repertoire(sitting.store(), 0).at(0).due <= 21 * drill_day);
}

TEST_CASE_METHOD(Driller, "A drill plays passes, and asks for each move of a double turn") {
    add(black_must_pass + "f4");
    Drill passing = drill();
    drill_moves(passing, "f5 d3 h5 f7 b5");
    CHECK(passing.is_finished());
    repertoire.remove(passing.current());

    repertoire.add(MoveListFormat(plugins().game("kalah")).read("3 6 2"), 0, 0);
    Drill sowing = drill();
    drill_moves(sowing, "3");
    CHECK(sowing.is_asking());
    CHECK(drilled(sowing) == "3");
}

TEST_CASE_METHOD(Driller, "A damaged line is set aside, and the others stay") {
    add("f5d6");
    add("f5f6");
    Attachment stored = sitting.store().results().attachments({}).at(0);
    stored.data = replaced(stored.data, "f5", "a1");
    sitting.store().results().attach(stored);
    CHECK(repertoire.lines(othello()).size() == 1);
    CHECK_THAT(sitting.messages.take(), mentions("A line of your repertoire is damaged"));
}

} // namespace kansosen::test
