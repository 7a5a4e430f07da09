#include "framework/core/study.hpp"

#include "core/exchange/importing.hpp"
#include "core/exchange/outgoing.hpp"
#include "core/history/imported_games.hpp"
#include "core/history/summaries.hpp"
#include "core/practice/practice.hpp"
#include "core/review/backlog.hpp"

namespace kansosen::test {
namespace {

// Each side has blundered in turn.
const std::string sloppy_puzzle = "0 0 0 0 1 0 0 0 0 ; a1 c1 a3 b1";

Record foreign_record(const std::string& moves) {
    return record_of({.line = MoveListFormat(tictactoe()).read(moves)});
}

// Whose move it is in each practice card.
std::set<Seat> seats_practised(Study& study) {
    std::set<Seat> seats;
    for (const PracticeCard& card : PracticeDeck(study.store()).due(INT64_MAX, 99)) {
        seats.insert(card.line.current().to_move());
    }
    return seats;
}

} // namespace

TEST_CASE("The claimed side's mistakes are practised, and go when the claim changes") {
    const TemporaryFolder folder;
    Study study(folder.path());
    const auto live =
        study.open(bring_in(study.store(), tictactoe(), foreign_record(sloppy_puzzle)));
    study.finish(*live);
    CHECK(seats_practised(study).empty());
    for (const Seat seat : {0, 1}) {
        live->claim(seat);
        CHECK(seats_practised(study) == std::set{seat});
    }
    live->claim(nobody);
    CHECK(seats_practised(study).empty());
    CHECK(study.results().empty());
    CHECK(Summaries(study.store()).latest(tictactoe().id(), 9).empty());
    CHECK(study.messages.take().empty());
}

TEST_CASE("An import outlasts a restart, is reviewed unseen, and gives its cards only once") {
    const TemporaryFolder folder;
    const Record record = foreign_record(lost_puzzle);
    {
        Study study(folder.path());
        study.open(bring_in(study.store(), tictactoe(), record))->claim(0);
    }
    Study later(folder.path());
    ReviewBacklog backlog(later.workspace, later.searches, [] {});
    backlog.start();
    later.events.run_until([&] { return !backlog.is_working(); });
    PracticeDeck deck(later.store());
    deck.drop(deck.due(INT64_MAX, 9).at(0));

    const Match again = bring_in(later.store(), tictactoe(), record);
    CHECK(again.own_seat() == 0);
    CHECK(later.open(again)->analysis().is_complete());
    CHECK(seats_practised(later).empty());

    ImportedGames imports(later.store());
    CHECK(imports.latest({}).size() == 1);
    later.store().attachments().remove_game(again.record().id);
    CHECK(later.store().results().attachments({}).empty());
}

TEST_CASE("Importing the record of a played game leaves all that is stored for it") {
    const TemporaryFolder folder;
    Study study(folder.path());
    const Match played = study.finished(lost_puzzle);
    study.reviewed(played);
    PracticeDeck deck(study.store());
    answer_card(study.workspace.store(), deck.due(INT64_MAX, 9).at(0), true, 0);
    const std::vector<Result> results = study.results();
    const std::vector<Attachment> attachments = study.store().results().attachments({});

    Record record = played.record();
    record.origin = GENERATE(Origin::played, Origin::imported);
    record.variations = {{"b2"}};
    const Match copy = bring_in(study.store(), tictactoe(), record);
    const auto live = study.open(copy);
    study.finish(*live);
    live->claim(0);
    live->claim(nobody);
    study.store().attachments().remove_game(copy.record().id);
    CHECK(study.results() == results);
    CHECK(study.store().results().attachments({}) == attachments);
}

TEST_CASE("A file's variations join the review, where they can be deleted for good") {
    const TemporaryFolder folder;
    Study study(folder.path());
    Record record = foreign_record(lost_puzzle);
    record.variations = {{"b2", "a1"}, {"a1", "c3"}};
    study.open(bring_in(study.store(), tictactoe(), record))->remove_variation(0);

    const Record kept = ImportedGames(study.store()).latest({}).at(0).record;
    const auto live = study.open(Match(tictactoe(), kept));
    REQUIRE(live->review().variations().lines().size() == 1);

    // Following a line that is known writes nothing.
    study.store().results().detach(kept.id, "variations");
    live->follow(live->review().variations().lines().front());
    CHECK(study.store().results().attachments({.kind = "variations"}).empty());
}

TEST_CASE("A damaged import is mended by importing it again, and a newer one is left alone") {
    const TemporaryFolder folder;
    Study study(folder.path());
    Results& results = study.store().results();
    const Record record = foreign_record(lost_puzzle);
    const std::string id = bring_in(study.store(), tictactoe(), record).record().id;
    results.attach({.id = id, .kind = "import", .data = "{"});
    CHECK(ImportedGames(study.store()).latest({}).empty());
    CHECK_THAT(study.messages.take(), mentions("imported game is damaged"));
    bring_in(study.store(), tictactoe(), record);
    CHECK(ImportedGames(study.store()).latest({}).at(0).record.moves == record.moves);

    const Attachment newer{
        .id = id, .kind = "import", .data = R"({"format":"kansosen-import","version":2})"};
    results.attach(newer);
    study.open(bring_in(study.store(), tictactoe(), record))->claim(0);
    CHECK_THAT(study.messages.take(), mentions("newer"));
    CHECK(results.attachments({.kind = "import"}) == std::vector{newer});
}

TEST_CASE("Only the whole game and the native record go beyond the line that is shown") {
    Match match = othello_match("f5d6c3d3c4");
    match.resign();
    AnalysedGame review(match);
    const LineOfPlay shown = review.variations().follow(othello_line("f5d6c5"));
    const Record whole =
        read_record(write_shown(match.record(), review.variations(), shown, native_format));
    CHECK(whole.moves == match.record().moves);
    CHECK(whole.variations == std::vector(1, shown.move_texts()));

    CHECK_THAT(write_shown(match.record(), review.variations(), match.line(), "pgn"),
               mentions("2. c3 (2. c5)"));
    for (const GameFormat& format : formats_of(othello())) {
        if (format.can_write && format.id != native_format) {
            CAPTURE(format.id);
            read_games(othello(),
                       {"", write_shown(match.record(), review.variations(), shown, format.id)}, {},
                       [&](const GameInFile& found) {
                           CHECK(found.line.value().current().text() == shown.current().text());
                           CHECK_FALSE(found.details.result.has_value());
                       });
        }
    }
}

} // namespace kansosen::test
