#include "framework/core/sitting.hpp"
#include "support/catch.hpp"

#include "core/loading/library_loader.hpp"
#include "core/plugins/searcher.hpp"

namespace kansosen::test {
namespace {

// A library made of copies of real tables, for a test to spoil.
struct TablesFixture {
    TablesFixture() {
        game.options = options.data();
        library.games = games.data();
        library.strategies = &strategies;
        library.strategy_count = 1;
        library.stores = &stores;
        library.store_count = 1;
    }

    template <class Field, class Value> std::string refusal_with(Field& field, Value value) {
        const Field before = std::exchange(field, value);
        std::string cause = "accepted";
        try {
            Library::adopt(&library);
        } catch (const Error& failure) {
            cause = failure.what();
        }
        field = before;
        return cause;
    }

    ks_library library = tictactoe().library().table();
    ks_game game = tictactoe().table();
    ks_option option = *game.options[0];
    ks_strategy strategy = plugins().strategy("alphabeta").table();
    ks_store store = plugins().store("sqlite").table();
    std::array<const ks_option*, 2> options{&option, &option};
    std::array<const ks_game*, 2> games{&game, &game};
    const ks_strategy* strategies = &strategy;
    const ks_store* stores = &store;
};

} // namespace

TEST_CASE_METHOD(TablesFixture, "A broken library table is refused, naming the fault") {
    CHECK_THROWS_WITH(Library::adopt(nullptr), mentions("entry point failed"));
    CHECK(refusal_with(library.author, nullptr) == "accepted");
    CHECK(refusal_with(library.size, 4096U) == "accepted");
    CHECK_THAT(refusal_with(library.size, 8U), mentions("too small"));
    CHECK_THAT(refusal_with(library.abi_version, KS_ABI_VERSION + 1U), mentions("newer Kansosen"));
    CHECK_THAT(refusal_with(library.version, nullptr), mentions("text in version"));
    CHECK_THAT(refusal_with(library.games, nullptr), mentions("no list"));
    CHECK_THAT(refusal_with(library.game_count, 2U), mentions("two plugins with the id"));
    CHECK_THAT(refusal_with(library.game_count, 257U), mentions("the limit is 256"));
    CHECK_THAT(refusal_with(games[0], nullptr), mentions("entry in games"));
    library.strategy_count = 0;
    library.store_count = 0;
    CHECK_THAT(refusal_with(library.game_count, 0U), mentions("no game, AI or store"));
}

TEST_CASE_METHOD(TablesFixture, "A broken game, AI or store is refused, naming the fault") {
    CHECK(refusal_with(game.play, nullptr) ==
          "Its game \"weighted-tictactoe\" has no function play");
    CHECK(refusal_with(game.scores, nullptr) == "accepted");
    CHECK_THAT(refusal_with(game.size, 8U), mentions("too small"));
    CHECK_THAT(refusal_with(game.id, "My Game"), mentions("lower-case"));
    CHECK_THAT(refusal_with(game.name, "\xFF"), mentions("UTF-8 text in name"));
    CHECK_THAT(refusal_with(game.seat_names[1], nullptr), mentions("seat_names"));
    CHECK_THAT(refusal_with(game.rules_version, 0U), mentions("rules_version"));
    CHECK_THAT(refusal_with(game.option_count, 2U), mentions("two options"));
    CHECK_THAT(refusal_with(option.key, ""), mentions("bad key"));
    CHECK_THAT(refusal_with(option.type, 99), mentions("unknown type"));
    CHECK_THAT(refusal_with(option.default_value, "absurd"), mentions("bad default"));
    CHECK_THAT(refusal_with(strategy.search, nullptr), mentions("no function search"));
    CHECK_THAT(refusal_with(strategy.default_level, 99U), mentions("default_level"));
    CHECK_THAT(refusal_with(store.append, nullptr), mentions("no function append"));
    strategy.options = options.data();
    strategy.option_count = 1;
    CHECK_THAT(refusal_with(option.key, "depth"), mentions("which is the host's"));
}

TEST_CASE_METHOD(TablesFixture, "A library with a taken id adds nothing") {
    Registry registry;
    registry.add(plugins().store("sqlite").library());
    CHECK_THROWS_WITH(registry.add(Library::adopt(&library)), mentions("already taken"));
    CHECK(registry.games().empty());
    CHECK(registry.strategies().empty());
}

TEST_CASE("A file that is no library is listed as refused, and the rest load") {
    const TemporaryFolder folder;
    write_file_atomically(folder / ("notes" + library_extension()), "Not a library");
    Registry registry =
        load_trusted_folders({folder.path(), folder / "missing", bundled_plugin_folder()});
    REQUIRE(registry.refused().size() == 1);
    CHECK_THAT(registry.refused()[0].error, mentions("not a library"));
    CHECK(registry.games().size() == plugins().games().size());
}

TEST_CASE("An AI is never asked about an illegal move") {
    Searcher searcher(plugins().strategy("random"));
    const Position start = othello_line().start();
    const Move legal = start.legal_moves().front();
    CHECK(searcher.search(othello(), start, {.moves = {legal}}).values.at(0).move == legal);
    CHECK_THROWS_AS(searcher.search(othello(), start, {.moves = {0}}), InvalidInput);
    CHECK_THROWS_AS(searcher.search(othello(), start, {.moves = {legal, legal}}), InvalidInput);
}

} // namespace kansosen::test
