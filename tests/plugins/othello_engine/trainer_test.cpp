#include "core/base/files.hpp"
#include "core/base/unicode.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"
#include "support/process.hpp"

namespace kansosen::test {
namespace {

std::string train(const std::vector<std::string>& arguments) {
    const ProcessResult result = run_process(TRAINER, arguments);
    REQUIRE(result.errors.empty());
    return result.output;
}

std::string contents(const std::string& file) {
    return read_file(file, 1U << 24U);
}

} // namespace

TEST_CASE("The trainer learns from its own games, judged on other games") {
    const TemporaryFolder folder;
    const auto file = [&](const char* name) { return (folder / name).string(); };
    const auto error_of = [&](const char* weights) {
        return std::stod(train({"error", file(weights), file("unseen")}).substr(sizeof("Error")));
    };
    train({"new", file("blank")});
    train({"play", file("blank"), file("seen"), "300", "1", "7", "1", "1"});
    train({"play", file("blank"), file("unseen"), "100", "1", "7", "1", "2"});
    train({"fit", file("blank"), file("fitted"), "2", "0.6", "0.005", "1", file("seen")});
    CHECK(error_of("fitted") < 0.9 * error_of("blank"));

    write_file_atomically(folder / "cut", contents(file("fitted")).substr(0, 999));
    const ProcessResult refusal = run_process(TRAINER, {"error", file("cut"), file("unseen")});
    CHECK(refusal.status == 1);
    CHECK_THAT(refusal.errors, mentions("weights are damaged"));
}

TEST_CASE("The trainer finds an order of moves that makes proofs smaller") {
    const TemporaryFolder folder;
    const std::string games = (folder / "games").string();
    train({"play", WEIGHTS, games, "30", "1", "7", "1", "1"});
    const std::string told = train({"order", WEIGHTS, (folder / "order").string(), "400", games});
    const std::string last = told.substr(told.rfind(':') + 1);
    CHECK(std::stod(last.substr(last.find(',') + 1)) < std::stod(last));
}

TEST_CASE("A book that was interrupted grows into the same book") {
    const TemporaryFolder folder;
    const std::string whole = (folder / "whole").string();
    const std::string resumed = (folder / "resumed").string();
    train({"book", WEIGHTS, whole, "12", "2"});
    train({"book", WEIGHTS, resumed, "3", "2"});
    CHECK(contents(resumed).size() < contents(whole).size());
    train({"book", WEIGHTS, resumed, "12", "2"});
    CHECK(contents(resumed) == contents(whole));
}

TEST_CASE("The trainer makes endgames that the game reads") {
    const TemporaryFolder folder;
    const std::string file = (folder / "endgames").string();
    train({"endgames", WEIGHTS, file, "2", "20", "1"});
    const std::string text = contents(file);
    const auto lines = split(trimmed(text), '\n');
    CHECK(lines.size() == 2);
    for (const std::string_view line : lines) {
        CHECK(std::ranges::count(line, '-') == 20);
        CHECK(plugins().game("othello").parse(line).legal_moves().size() > 8);
    }
}

} // namespace kansosen::test
