#include "framework/core/backup/device.hpp"
#include "framework/core/full_disk.hpp"

#include "core/history/imported_games.hpp"
#include "core/history/repertoire.hpp"
#include "core/learn/course_progress.hpp"
#include "core/learn/puzzle_progress.hpp"
#include "core/practice/practice.hpp"

#include <kansosen/sdk/random.hpp>

namespace kansosen::test {
namespace {

struct TwoDevices {
    // "f5 d6" for a save and "f5 d6." for a result, sorted.
    static std::vector<std::string> lines_on(Device& device) {
        std::vector<std::string> lines;
        for (const Record& record : device.games()) {
            lines.push_back(join(record.moves, " ") + (record.ending ? "." : ""));
        }
        std::ranges::sort(lines);
        return lines;
    }

    void check_at_rest() {
        CHECK(phone.take_from(desk).empty());
        CHECK(desk.take_from(phone).empty());
        CHECK(desk.messages.take().empty());
        CHECK(phone.messages.take().empty());
    }

    Device desk;
    Device phone;
};

using Lines = std::vector<std::string>;

Attachment card_answered(const std::string& kind, int streak, std::int64_t time) {
    return {.id = "card-1",
            .kind = kind,
            .order = time + rest_for(streak),
            .data = R"({"format":"kansosen-card","version":1,"start":"","moves":[],"streak":)" +
                    std::to_string(streak) + "}"};
}

// Plays on, takes back, resigns or writes a note in one of the device's games, or begins one.
void act_at_random(Device& device, Random& random, std::int64_t time) {
    const std::vector<Record> games = device.games();
    if (games.empty() || random.below(12) == 0) {
        return device.put(begun_game("f5"));
    }
    Record record = random.pick(games);
    const auto action = random.below(8);
    if (record.ending || action < 2) {
        return device.write_note(record, device.note(record) + "\n<" + std::to_string(time) + ">");
    }
    const Match match(othello(), record);
    if (action == 2) {
        return device.put(resigned(record, time));
    }
    if (action == 3 && record.moves.size() > 1) {
        record.moves.pop_back();
    } else {
        record.moves.push_back(
            match.position().move_text(random.pick(match.position().legal_moves())));
    }
    record.updated_at = time;
    device.put(record);
}

struct NotedGame {
    Record record;
    std::string note;
};

std::vector<NotedGame> noted_games(Device& device) {
    std::vector<NotedGame> games;
    for (const Record& record : device.games()) {
        games.push_back({record, device.note(record)});
    }
    return games;
}

// A result is there once. A save's moves begin some game. Either way that game has its notes.
void check_is_among(const NotedGame& wanted, const std::vector<NotedGame>& games) {
    CAPTURE(write_record(wanted.record), wanted.note);
    std::size_t found = 0;
    for (const auto& [record, note] : games) {
        const bool has_note =
            std::ranges::all_of(split(wanted.note, '\n'), [&text = note](auto line) {
                return text.find(line) != std::string::npos;
            });
        const bool is_it = wanted.record.ending ? record.ending == wanted.record.ending
                                                : begins_with(record.moves, wanted.record.moves);
        found += is_it && has_note ? 1 : 0;
    }
    CHECK((wanted.record.ending ? found == 1 : found >= 1));
}

} // namespace

TEST_CASE_METHOD(TwoDevices, "A save that was played on replaces its beginning", "[backup]") {
    const Record begun = begun_game("f5d6");
    desk.put(begun);
    CHECK(phone.take_from(desk) == "saves 1");
    Record helped = begun;
    helped.help = KS_HELP_HINT;
    desk.put(helped);
    phone.put(played_on(begun, "f5d6c3d3", 2));
    CHECK(desk.take_from(phone) == "saves 1");
    CHECK(lines_on(desk) == Lines{"f5 d6 c3 d3"});
    CHECK(desk.unfinished().at(0).help == KS_HELP_HINT);

    phone.put(resigned(played_on(begun, "f5d6c3d3c4", 3), 3));
    CHECK(phone.take_from(desk).empty());
    CHECK(desk.take_from(phone) == "results 1");
    CHECK(lines_on(desk) == Lines{"f5 d6 c3 d3 c4."});
    check_at_rest();
}

TEST_CASE_METHOD(TwoDevices, "A game that went two ways is kept both ways, each with its notes",
                 "[backup]") {
    const auto finish_if = [](bool is_finished, const Record& record) {
        return is_finished ? resigned(record, record.updated_at) : record;
    };
    const Record begun = begun_game("f5");
    const Record on_desk = finish_if(GENERATE(false, true), played_on(begun, "f5d6", 2));
    const Record on_phone = finish_if(GENERATE(false, true), played_on(begun, "f5f6", 3));
    desk.put(on_desk);
    desk.write_note(on_desk, "d6");
    phone.put(on_phone);
    phone.write_note(on_phone, "f6");
    phone.take_from(desk);
    desk.take_from(phone);
    for (Device* device : {&desk, &phone}) {
        CHECK(lines_on(*device) ==
              Lines{on_desk.ending ? "f5 d6." : "f5 d6", on_phone.ending ? "f5 f6." : "f5 f6"});
        for (const Record& record : device->games()) {
            CHECK(device->note(record) == record.moves.back());
        }
    }
    check_at_rest();
}

TEST_CASE_METHOD(TwoDevices, "Two notes on one move are joined, if there is room", "[backup]") {
    const Record game = resigned(begun_game("f5d6"), 2);
    const Match match(othello(), game);
    for (Device* device : {&desk, &phone}) {
        device->put(game);
        ReviewStore(device->store(), match)
            .add_variations({othello_line(device == &desk ? "f5f6" : "f5f4")});
    }
    desk.write_note(game, "Sharp\nToo slow");
    phone.write_note(game, "Sharp play\nA gift");
    CHECK(phone.take_from(desk) == "notes 1, variations 1");
    CHECK(phone.note(game) == "Sharp play\nA gift\nToo slow");
    CHECK(desk.take_from(phone) == "notes 1, variations 1");
    CHECK(desk.note(game) == "Sharp play\nToo slow\nA gift");
    CHECK(ReviewStore(desk.store(), match).load().variations.size() == 2);
    check_at_rest();

    desk.write_note(game, "No\n+24\n好手");
    phone.write_note(game, "Not bad\n+2\n好手です");
    CHECK(desk.take_from(phone) == "notes 1");
    CHECK(desk.note(game) == "No\n+24\n好手です\nNot bad\n+2");
    desk.write_note(game, std::string(3000, 'a'));
    phone.write_note(game, std::string(3000, 'b'));
    CHECK(phone.take_from(desk) == "left_out 1");
    CHECK(phone.note(game) == std::string(3000, 'b'));
}

TEST_CASE_METHOD(TwoDevices, "A card follows its latest answer, even in a game that is absent",
                 "[backup]") {
    const std::string kind = "card/absent/1";
    const Attachment right = card_answered(kind, 3, 1000);
    const Attachment wrong_later = card_answered(kind, 0, 2000);
    desk.store().results().attach(right);
    phone.store().results().attach(wrong_later);
    CHECK(phone.take_from(desk).empty());
    CHECK(desk.take_from(phone) == "cards 1");
    CHECK(desk.store().results().attachments({}) == std::vector{wrong_later});

    Attachment newer = right;
    newer.data = replaced(newer.data, R"("version":1)", R"("version":99)");
    desk.store().results().attach(newer);
    CHECK(desk.back_up() == "left_out 1");
    CHECK(desk.take_from(phone) == "left_out 1");
    CHECK(desk.store().results().attachments({}) == std::vector{newer});
}

TEST_CASE_METHOD(TwoDevices, "A repertoire line that both have stays one line", "[backup]") {
    Repertoire(desk.store()).add(othello_line("f5d6c3"), 0, 1000);
    Repertoire(desk.store()).add(othello_line("f5f6"), 0, 1000);
    Repertoire(desk.store()).add(othello_line("f5f4"), 1, 1000);
    Repertoire(phone.store()).add(othello_line("f5d6c3"), 0, 2000);
    Repertoire(phone.store()).add(othello_line("f5f6e6"), 0, 2000);
    CHECK(phone.take_from(desk) == "repertoire_lines 1");
    CHECK(Repertoire(phone.store()).lines(othello()).size() == 3);
    desk.take_from(phone);
    CHECK(Repertoire(desk.store()).lines(othello()).size() == 4);
    check_at_rest();
}

TEST_CASE_METHOD(TwoDevices, "An import keeps its claimed side and both main lines", "[backup]") {
    const Record study = begun_game("f5d6");
    ImportedGames(desk.store()).save({.record = study, .own_seat = 1, .imported_at = 5});
    ImportedGames(phone.store()).save({.record = played_on(study, "f5f6", 2), .imported_at = 6});
    CHECK(phone.take_from(desk) == "imports 1, variations 1");
    const ImportedGame merged = ImportedGames(phone.store()).find(study.id).value();
    CHECK(merged.own_seat == 1);
    CHECK(merged.record.moves == Lines{"f5", "f6"});
    CHECK(phone.take_from(desk).empty());
}

TEST_CASE_METHOD(TwoDevices, "Progress is joined, and what was chosen here stays", "[backup]") {
    write_file_atomically(lessons_file(desk.folder.path()),
                          lessons_text({{"othello", {"a", "b"}}}));
    write_file_atomically(lessons_file(phone.folder.path()),
                          lessons_text({{"othello", {"b", "c"}}}));
    write_file_atomically(standings_file(desk.folder.path()),
                          standings_text({{"othello", {{.value = 900}, 9, 1, "2027-01-01"}}}));
    write_file_atomically(standings_file(phone.folder.path()),
                          standings_text({{"othello", {{.value = 500}, 2, 3, "2027-01-02"}}}));
    desk.workspace.preferences().set({{"theme", "dark"},
                                      {"volume", "10"},
                                      {"game/othello/last/matched", "yes"},
                                      {"game/gomoku/option/size", "15"}});
    phone.workspace.preferences().set({{"theme", "light"}, {"game/othello/last/side", "second"}});

    CHECK(phone.take_from(desk) == "lessons 1, puzzle_ratings 1, settings 2");
    CHECK(parse_lessons(content_of(phone.folder / "courses.json")).at("othello").size() == 3);
    const PuzzleStanding standing =
        parse_standings(content_of(phone.folder / "puzzles.json")).at("othello");
    CHECK(std::tuple(standing.rating.value, standing.solved, standing.failed, standing.daily) ==
          std::tuple(900.0, 9, 3, std::string("2027-01-02")));
    CHECK(phone.workspace.preferences().values() ==
          Preferences::Values{{"theme", "light"},
                              {"volume", "10"},
                              {"game/othello/last/side", "second"},
                              {"game/gomoku/option/size", "15"}});
    desk.take_from(phone);
    check_at_rest();
}

TEST_CASE_METHOD(TwoDevices, "A restore that stops halfway is completed by the next", "[backup]") {
    desk.put(begun_game("f5"));
    desk.put(resigned(begun_game("f5d6"), 2));
    RecordFolder(desk.folder / "undelivered", {}).write(resigned(begun_game("f5f6"), 3));
    desk.back_up();
    phone.put(resigned(begun_game("f5f4"), 4));
    Restored stopped;
    SECTION("A folder cannot be made") {
        write_file_atomically(phone.folder / "undelivered", "");
        stopped = restore_now(phone.workspace, desk.file());
        CHECK(counts_text(stopped.added) == "saves 1");
        std::filesystem::remove(phone.folder / "undelivered");
    }
#ifndef _WIN32
    SECTION("The disk is full") {
        const FullDisk full;
        stopped = restore_now(phone.workspace, desk.file());
    }
#endif
    CHECK_THAT(stopped.failure.value().english(), mentions("restoring again adds the rest"));
    phone.take_from(desk);
    CHECK(lines_on(phone) == Lines{"f5", "f5 d6.", "f5 f4.", "f5 f6."});
}

TEST_CASE("Restoring among three devices loses nothing and doubles nothing", "[backup]") {
    const auto seed = GENERATE(range<std::uint64_t>(1, 5));
    CAPTURE(seed);
    Random random(seed);
    std::array<Device, 3> devices;
    for (std::int64_t time = 2; time < 80; ++time) {
        const auto at = random.below(3);
        Device& here = devices.at(at);
        if (random.below(4) != 0) {
            act_at_random(here, random, time);
            continue;
        }
        Device& there = devices.at((at + 1 + random.below(2)) % 3);
        std::vector<NotedGame> before = noted_games(here);
        std::ranges::move(noted_games(there), std::back_inserter(before));
        here.take_from(there);
        const std::vector<NotedGame> after = noted_games(here);
        for (const NotedGame& game : before) {
            check_is_among(game, after);
        }
        CHECK(here.take_from(there).empty());
        if (random.below(3) == 0) {
            there.take_from(here);
            here.take_from(there);
            CHECK(here.games().size() == after.size());
        }
        CHECK(here.messages.take().empty());
    }
}

} // namespace kansosen::test
