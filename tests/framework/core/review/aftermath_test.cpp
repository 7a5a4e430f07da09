#include "framework/core/study.hpp"

#include "core/history/aftermath.hpp"
#include "core/history/imported_games.hpp"
#include "core/history/practice_deck.hpp"
#include "core/history/summaries.hpp"

namespace kansosen::test {
namespace {

// A data folder with an attachment of every kind.
struct FullStudy {
    FullStudy() {
        const auto live = study.open(played);
        study.finish(*live);
        live->follow(tried("b2"));
        Record record = played.record();
        record.id = new_uuid();
        ImportedGames(study.store()).save({.record = record});
    }

    [[nodiscard]] LineOfPlay tried(std::string_view move) const {
        LineOfPlay line = played.line().up_to(0);
        line.play(move);
        return line;
    }

    std::vector<Attachment> stored(const AttachmentQuery& query) {
        return study.store().results().attachments(query);
    }

    void read_everything() {
        study.reviewed(played);
        Summaries(study.store()).latest(tictactoe().id(), 9);
        PracticeDeck(study.store()).due(INT64_MAX, 9);
        ImportedGames(study.store()).latest({});
    }

    TemporaryFolder folder;
    Study study{folder.path()};
    Match played = study.finished(lost_puzzle);
};

} // namespace

TEST_CASE_METHOD(FullStudy, "Every kind of attachment meets one policy") {
    const std::string kind = GENERATE("review", "variations", "summary/weighted-tictactoe",
                                      "card/weighted-tictactoe/1", "import");
    CAPTURE(kind);
    Attachment changed = stored({.kind = kind}).at(0);
    const bool is_newer = GENERATE(false, true);
    changed.data = is_newer ? replaced(changed.data, "\"version\":", "\"version\":9") : "{\"cut";
    study.store().results().attach(changed);

    read_everything();
    study.open(played)->follow(tried("c3"));
    read_everything();

    CHECK(study.messages.all.size() == 1);
    CHECK_THAT(study.messages.take(), mentions(is_newer ? "left as it is" : "set aside"));
    const std::vector<Attachment> all = stored({.id = changed.id});
    const auto kept = std::ranges::find(all, changed.data, &Attachment::data);
    REQUIRE(kept != all.end());
    CHECK(kept->kind.starts_with(kind + "/damaged") == !is_newer);
}

TEST_CASE_METHOD(FullStudy, "A damaged summary is made anew, and brings no dropped card back") {
    PracticeDeck deck(study.store());
    deck.drop(deck.due(INT64_MAX, 9).at(0));
    const Attachment sound = stored({.kind = "summary/weighted-tictactoe"}).at(0);
    study.store().results().attach({.id = sound.id, .kind = sound.kind, .data = "{"});
    CHECK(Summaries(study.store()).latest(tictactoe().id(), 9).empty());
    CHECK(games_awaiting_review(study.store()) == std::vector{played.record()});

    study.reviewed(played);
    CHECK(stored({.kind = sound.kind}) == std::vector{sound});
    CHECK_FALSE(deck.next_due());
}

TEST_CASE_METHOD(FullStudy, "An import that cannot be used takes no place on a page") {
    for (const char* data : {"{", R"({"format":"kansosen-import","version":2})"}) {
        study.store().results().attach(
            {.id = new_uuid(), .kind = "import", .order = 9, .data = data});
    }
    CHECK(ImportedGames(study.store()).latest({0, 1}).size() == 1);
    CHECK(ImportedGames(study.store()).latest({1, 1}).empty());
}

TEST_CASE_METHOD(FullStudy, "A review under way leaves nothing of a deleted game but its cards") {
    const auto live = study.open(played);
    study.store().attachments().remove_game(played.record().id);
    live->look_at(live->follow(tried("c3")));
    study.finish(*live);
    CHECK(study.results().empty());
    CHECK(stored({.id = played.record().id}).empty());
    CHECK(PracticeDeck(study.store()).next_due());
}

TEST_CASE_METHOD(FullStudy, "A discarded game takes its review along, unless it has a result") {
    const Match unfinished = study.finished("0 0 0 0 1 0 0 0 0 ; a1 b2");
    study.reviewed(unfinished);
    REQUIRE_FALSE(stored({.id = unfinished.record().id}).empty());
    study.keeper.discard(unfinished.record().id);
    CHECK(stored({.id = unfinished.record().id}).empty());

    played.take_back();
    study.keep(played);
    study.keeper.discard(played.record().id);
    CHECK(study.unfinished().empty());
    CHECK(stored({.id = played.record().id}).size() == 3);
}

TEST_CASE_METHOD(FullStudy, "Two copies of the app keep each other's variations") {
    Study second(folder.path());
    const auto here = study.open(played);
    const auto there = second.open(played);
    here->follow(tried("c3"));
    there->follow(tried("a3"));
    here->remove_variation(0);
    std::set<std::string> first_moves;
    const auto reopened = study.open(played);
    for (const LineOfPlay& line : reopened->review().variations().lines()) {
        first_moves.insert(line.moves().front().text);
    }
    CHECK(first_moves == std::set<std::string>{"a3", "c3"});
}

} // namespace kansosen::test
