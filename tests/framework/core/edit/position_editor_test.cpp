#include "core/edit/position_editor.hpp"

#include "patched_game.hpp"
#include "support/catch.hpp"

using namespace kansosen;

namespace {

PositionEditor othello_after(std::string_view moves,
                             const Game& game = test::plugins().game("othello")) {
    return {game, test::play_moves(game.set_up({}, 0), moves), 0};
}

PositionEditor tictactoe_from(std::string_view text) {
    const Game game = test::plugins().game("weighted-tictactoe");
    return {game, game.parse(text), 0};
}

EditTool tool_named(const PositionEditor& editor, const std::string& name) {
    const auto tool = std::ranges::find(editor.tools(), name, &EditTool::name);
    REQUIRE(tool != editor.tools().end());
    return *tool;
}

void use(PositionEditor& editor, const std::string& tool, Target target = KS_NO_TARGET,
         std::int64_t number = 0) {
    editor.apply({tool_named(editor, tool).index, target, number});
}

void drag(PositionEditor& editor, const std::string& tool, const std::vector<Target>& targets) {
    editor.begin_drag();
    for (const Target target : targets) {
        editor.apply({tool_named(editor, tool).index, target, 0, true});
    }
}

std::vector<std::string> cell_names(const PositionEditor& editor) {
    std::vector<std::string> names;
    for (const Cell& cell : editor.view().cells) {
        names.push_back(cell.name.english());
    }
    return names;
}

std::string edited_text(const PositionEditor& editor) {
    return editor.position().value().text();
}

} // namespace

TEST_CASE("Only games with edit/1 have an editor") {
    const Game kalah = test::plugins().game("kalah");
    CHECK_FALSE(has_editor(kalah));
    CHECK_THROWS_WITH(PositionEditor(kalah, kalah.set_up({}, 0), 0),
                      mentions("no position editor"));
}

TEST_CASE("Othello's brushes place, replace and remove discs for either side to move") {
    for (const char* moves : {"", "f5"}) {
        PositionEditor editor = othello_after(moves);
        use(editor, "Black", 0);
        use(editor, "White", 1);
        use(editor, "Black", 2);
        CHECK(edited_text(editor).starts_with("XOX-"));
        use(editor, "White", 0);
        use(editor, "White", 1);
        use(editor, "Erase", 2);
        CHECK(edited_text(editor).starts_with("O---"));
    }
}

TEST_CASE("Othello's commands and the side to move") {
    PositionEditor editor = othello_after("f5");
    editor.set_turn(0);
    CHECK(edited_text(editor).substr(24) == "---OX------XXX" + std::string(26, '-') + " X");
    use(editor, "Swap colours");
    CHECK(edited_text(editor).substr(24) == "---XO------OOO" + std::string(26, '-') + " X");
    CHECK(origin_from_editor(editor.game(), editor.line().start()) == Origin::edited);
    use(editor, "Clear");
    CHECK_THAT(editor.problem(), mentions("The game is over"));
    CHECK_THROWS_WITH(editor.line(), editor.problem());
    editor.set_turn(1);
    CHECK(editor.turn() == 1);
    use(editor, "Usual start");
    CHECK(edited_text(editor) == editor.game().set_up({}, 0).text());
    CHECK(origin_from_editor(editor.game(), editor.line().start()) == Origin::played);
}

TEST_CASE("A line from the editor has no old moves, and starts with a forced pass") {
    PositionEditor editor = othello_after("f5 f6 d3 g5 h5 h4 f7 c5 b5 h6");
    CHECK(editor.turn() == 0);
    CHECK(editor.line().move_texts() == std::vector<std::string>{"pass"});
    editor.set_turn(1);
    CHECK(editor.line().length() == 0);
    CHECK(test::legal_texts(editor.line().current()) == "a5 e7 f4");
}

TEST_CASE("Undo takes back a whole drag, and skips steps that changed nothing") {
    PositionEditor editor = othello_after("");
    use(editor, "Erase", 0);
    CHECK_FALSE(editor.can_undo());
    use(editor, "Black", 1);
    drag(editor, "Black", {1, 2, 3, 2});
    drag(editor, "White", {3, 4});
    CHECK(edited_text(editor).starts_with("-XXOO-"));
    editor.undo();
    CHECK(edited_text(editor).starts_with("-XXX--"));
    editor.undo();
    CHECK(edited_text(editor).starts_with("-X----"));
    editor.redo();
    CHECK(edited_text(editor).starts_with("-XXX--"));
    use(editor, "White", 0);
    CHECK_FALSE(editor.can_redo());
}

TEST_CASE("The editor keeps a limited number of steps") {
    PositionEditor editor = othello_after("");
    for (std::size_t step = 0; step < max_undo_steps + 5; ++step) {
        use(editor, "Black", 0);
    }
    std::size_t undone = 0;
    for (; editor.can_undo(); ++undone) {
        editor.undo();
    }
    CHECK(undone == max_undo_steps);
}

TEST_CASE("A tic-tac-toe draft says what to change") {
    PositionEditor editor = tictactoe_from("1 2 3 4 5 6 7 8 9");
    CHECK(editor.turn() == nobody);
    use(editor, "Number", 0, -2);
    CHECK_THAT(editor.problem(), mentions("add up to 42"));
    CHECK_FALSE(editor.position());
    use(editor, "Number", 8, 1'000'000'000);
    use(editor, "Blue", 4);
    CHECK_THAT(editor.problem(), mentions("Add a red mark"));
    drag(editor, "Red", {0, 1, 2});
    CHECK_THAT(editor.problem(), mentions("Add a blue mark"));
    drag(editor, "Blue", {3, 8});
    CHECK_THAT(editor.problem(), mentions("Three in a row"));
    use(editor, "Blue", 8);
    CHECK_THAT(editor.problem(), mentions("The game is over"));
    use(editor, "Erase", 2);
    CHECK(editor.line().start().text() == "-2 2 3 4 5 6 7 8 1000000000 XX-OO----");
    CHECK(origin_from_editor(editor.game(), editor.line().start()) == Origin::edited);
    use(editor, "Clear marks");
    CHECK(origin_from_editor(editor.game(), editor.line().start()) == Origin::played);
    use(editor, "Clear all");
    CHECK_THAT(editor.problem(), mentions("add up to 0"));
}

TEST_CASE("Numbers are read as people type them") {
    const EditTool tool = tool_named(tictactoe_from("1 2 3 4 5 6 7 8 9"), "Number");
    CHECK(typed_number(tool, "　－１２ ") == -12);
    CHECK(typed_number(tool, "−1,000,000,000") == -1'000'000'000);
    CHECK(typed_number(tool, "+7") == 7);
    CHECK_THROWS_WITH(typed_number(tool, "1,5"), mentions("not a whole number"));
    CHECK_THROWS_WITH(typed_number(tool, "1000000001"), mentions("is not between"));
    CHECK_THROWS_WITH(typed_number(tool, " "), mentions("Type a whole number"));
    CHECK_THROWS_WITH(typed_number(tool, std::string(1000, '1')), mentions("too long"));
}

TEST_CASE("A step that does not fit never reaches the game") {
    PositionEditor editor = tictactoe_from("1 2 3 4 5 6 7 8 9");
    CHECK_THROWS_AS(editor.apply({.tool = 99, .target = 0}), InvalidInput);
    CHECK_THROWS_AS(use(editor, "Red", 9), InvalidInput);
    CHECK_THROWS_AS(use(editor, "Red"), InvalidInput);
    CHECK_THROWS_AS(use(editor, "Clear all", 0), InvalidInput);
    CHECK_THROWS_AS(use(editor, "Number", 0, 1'000'000'001), InvalidInput);
    CHECK_THROWS_AS(drag(editor, "Number", {0}), InvalidInput);
    CHECK_THROWS_AS(editor.set_turn(1), InvalidInput);
    CHECK_FALSE(editor.can_undo());
}

TEST_CASE("A game's fault or refusal leaves the draft as it was") {
    const test::PatchedGame patched("othello");
    const char* expected = "";
    SECTION("a refusal") {
        expected = "Not there";
        test::PatchedGame::edit.apply = [](auto*, auto*, auto*, auto* error) {
            return ks_fail(error, KS_INVALID, "Not there");
        };
    }
    SECTION("a draft that is not UTF-8") {
        expected = "not UTF-8";
        test::PatchedGame::edit.apply = [](auto*, auto*, auto* next, auto*) {
            return ks_fail(next, KS_OK, "\xFF");
        };
    }
    SECTION("a draft that cannot be drawn") {
        expected = "failed to draw";
        test::PatchedGame::edit.apply = [](auto*, auto*, auto* next, auto*) {
            return ks_fail(next, KS_OK, "junk");
        };
    }
    SECTION("a position that cannot be read") {
        expected = "from its own editor";
        test::PatchedGame::edit.finish = [](auto* draft, auto* text, auto*) {
            return ks_fail(text, KS_OK, draft[0] == '-' ? draft : "junk");
        };
    }
    PositionEditor editor = othello_after("", patched.game());
    const std::string before = edited_text(editor);
    CHECK_THROWS_WITH(use(editor, "Black", 0), mentions(expected));
    CHECK(edited_text(editor) == before);
    CHECK_FALSE(editor.can_undo());
}

TEST_CASE("A tool of an unknown kind is left out, and the others keep their numbers") {
    const test::PatchedGame patched("othello");
    const ks_tool unknown{sizeof(ks_tool), 77, "Later", nullptr, 0, 0};
    const std::array tools{&unknown, test::PatchedGame::edit.tools[1]};
    test::PatchedGame::edit.tools = tools.data();
    test::PatchedGame::edit.tool_count = 2;
    PositionEditor editor = othello_after("", patched.game());
    CHECK(editor.tools().size() == 1);
    use(editor, "White", 0);
    CHECK(edited_text(editor).starts_with("O-"));
}

TEST_CASE("Any draft is made again from what is kept, even one that is no position") {
    const test::TemporaryFolder folder;
    WorkQueue disk;
    const Game game = test::plugins().game(GENERATE("othello", "weighted-tictactoe"));
    const Position source = game.set_up({}, 0);
    PositionEditor editor(game, source, 0);
    Random random(7);
    int unfinished = 0;
    for (int step = 0; step < 60; ++step) {
        const EditTool tool = editor.tools().at(random.next() % editor.tools().size());
        const auto target = static_cast<Target>(random.next() % 9);
        if (step % 7 == 6) {
            editor.undo();
        } else if (step % 5 == 4 && editor.turn() != nobody) {
            editor.set_turn(other(editor.turn()));
        } else {
            editor.apply({tool.index, tool.kind == KS_TOOL_COMMAND ? KS_NO_TARGET : target,
                          tool.kind == KS_TOOL_NUMBER ? step : 0});
        }
        unfinished += editor.problem().empty() ? 0 : 1;
        Preferences saved(folder / "preferences.json", {}, disk);
        keep_draft(saved, game, {source.text(), editor.recipe()});

        PositionEditor again(game, source, 0);
        again.restore(kept_draft({folder / "preferences.json", {}, disk}, game).value().recipe);
        REQUIRE(cell_names(again) == cell_names(editor));
        REQUIRE(again.turn() == editor.turn());
    }
    CHECK(unfinished > 0);
}
