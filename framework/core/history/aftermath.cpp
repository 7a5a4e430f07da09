#include "core/history/aftermath.hpp"

#include "core/base/identity.hpp"
#include "core/base/logging.hpp"
#include "core/history/imported_games.hpp"
#include "core/history/practice_deck.hpp"
#include "core/history/summaries.hpp"

namespace kansosen {
namespace {

std::vector<Record> results_awaiting_review(OpenStore& store) {
    const std::vector<Result> latest =
        store.results().list({.mode = KS_MODE_AGAINST_AI}, {0, games_reviewed_unasked});
    std::map<std::string, std::set<std::string>> concluded; // By game.
    std::vector<Record> records;
    for (const Result& result : latest) {
        if (!concluded.contains(result.game)) {
            concluded[result.game] =
                Summaries(store).ids_since(result.game, latest.back().finished_at);
        }
        if (concluded.at(result.game).contains(result.id)) {
            continue;
        }
        try {
            records.push_back(read_record(result.record));
        } catch (const Error& failure) {
            write_log(KS_LOG_WARNING,
                      "The game " + result.id + " is not reviewed: " + failure.what());
        }
    }
    return records;
}

bool awaits_cards(const ImportedGame& game) {
    return game.own_seat != nobody && !game.is_practised;
}

void conclude_import(OpenStore& store, const AnalysedGame& analysed) {
    ImportedGames imports(store);
    std::optional<ImportedGame> game = imports.find(analysed.match().record().id);
    if (game && awaits_cards(*game)) {
        PracticeDeck(store).add_mistakes(analysed, game->own_seat, now_ms());
        game->is_practised = true;
        imports.save(std::move(*game));
    } else if (game && game->own_seat != nobody) {
        PracticeDeck(store).revise(analysed, game->own_seat);
    }
}

void conclude_result(OpenStore& store, const AnalysedGame& game, const Result& result) {
    // A game that was taken back after its end and finished again is not the result.
    if (result.mode != KS_MODE_AGAINST_AI ||
        read_record(result.record).moves != game.match().record().moves) {
        return;
    }
    Summaries summaries(store);
    PracticeDeck deck(store);
    // A damaged summary is made anew, but the cards have been given, and perhaps learned.
    if (summaries.presence_for(result) == Summaries::Presence::none) {
        deck.add_mistakes(game, result.seat, now_ms());
    } else {
        deck.revise(game, result.seat);
    }
    if (const std::optional<ReviewSummary> old = summaries.find(result);
        old && old->source != game.source()) {
        deck.top_up(game, result.seat, now_ms());
    }
    summaries.save(result, game);
}

} // namespace

std::vector<Record> games_awaiting_review(OpenStore& store) {
    std::vector<Record> records = results_awaiting_review(store);
    for (const ImportedGame& game : ImportedGames(store).latest({0, games_reviewed_unasked})) {
        if (awaits_cards(game)) {
            records.push_back(game.record);
        }
    }
    return records;
}

void conclude_review(OpenStore& store, const AnalysedGame& game) {
    const Record& record = game.match().record();
    if (record.origin == Origin::imported) {
        conclude_import(store, game);
        return;
    }
    for (const Result& result : store.results().list({.id = record.id}, {})) {
        conclude_result(store, game, result);
    }
}

void save_claim(OpenStore& store, const Match& import) {
    ImportedGames imports(store);
    const std::optional<ImportedGame> known = imports.find(import.record().id);
    if (!known || known->own_seat != import.own_seat()) {
        PracticeDeck(store).withdraw(import);
        imports.save({.record = import.record(),
                      .own_seat = import.own_seat(),
                      .imported_at = known ? known->imported_at : now_ms()});
    }
}

} // namespace kansosen
