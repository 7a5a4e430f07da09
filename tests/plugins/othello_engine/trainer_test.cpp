#include "core/base/files.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"
#include "support/process.hpp"

namespace kansosen::test {

TEST_CASE("The trainer learns from its own games, judged on other games") {
    const TemporaryFolder folder;
    const auto file = [&](const char* name) { return (folder / name).string(); };
    const auto train = [](const std::vector<std::string>& arguments) {
        const ProcessResult result = run_process(TRAINER, arguments);
        REQUIRE(result.errors.empty());
        return result.output;
    };
    const auto error_of = [&](const char* weights) {
        return std::stod(train({"error", file(weights), file("unseen")}).substr(sizeof("Error")));
    };
    train({"new", file("blank"), "network"});
    train({"play", file("blank"), file("seen"), "500", "1", "7", "1", "1"});
    train({"play", file("blank"), file("unseen"), "100", "1", "7", "1", "2"});
    train({"fit", file("blank"), file("fitted"), "2", "0.6", "0.005", "1", file("seen")});
    CHECK(error_of("fitted") < 0.9 * error_of("blank"));

    write_file_atomically(folder / "cut", read_file(folder / "fitted", 1U << 24U).substr(0, 999));
    const ProcessResult refusal = run_process(TRAINER, {"error", file("cut"), file("unseen")});
    CHECK(refusal.status == 1);
    CHECK_THAT(refusal.errors, mentions("weights are damaged"));
}

} // namespace kansosen::test
