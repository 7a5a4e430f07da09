#include "cli.hpp"

#include "cli/layout/table.hpp"

namespace kansosen::test {
namespace {

std::string replayed_with(const char* languages, const char* locale, const char* flag = nullptr) {
    const TemporaryFolder data;
    Arguments arguments{"replay", "othello", "-"};
    if (flag != nullptr) {
        arguments.emplace_back(flag);
    }
    const ProcessResult result =
        run_process(KANSOSEN_CLI, arguments,
                    {.input = std::string(shortest_game) + "\nf5 a1\n",
                     .environment = {{"KANSOSEN_DATA_DIR", to_utf8(data.path())},
                                     {"LANGUAGE", languages},
                                     {"LC_ALL", locale}}});
    return result.output + result.errors;
}

TEST_CASE("The program, core and plugins speak the environment's language") {
    const std::string japanese = replayed_with("", "ja_JP.UTF-8");
    CAPTURE(japanese);
    CHECK(japanese.find("局面：") != std::string::npos);
    CHECK(japanese.find("で黒の勝ち") != std::string::npos);
    CHECK(japanese.find("2手目の「a1」は打てません。白が打てる手") != std::string::npos);
    CHECK(replayed_with("fr:ja", "C") == japanese);
    CHECK(replayed_with("en_GB:ja", "ja_JP.UTF-8") == replayed_with("", "C"));
    CHECK(replayed_with("", "fr_FR") == replayed_with("", "C"));
}

TEST_CASE("JSON is the same in every language") {
    CHECK(replayed_with("ja", "", "--json") == replayed_with("en", "", "--json"));
}

TEST_CASE("Wide characters take two columns of a table") {
    CHECK(cli::format_table({{"黒番", "1"}, {"abc", "2"}}, "<") == "黒番  1\nabc   2");
}

} // namespace
} // namespace kansosen::test
