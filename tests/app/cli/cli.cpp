#include "cli.hpp"

#include <sstream>

namespace kansosen::test {

std::vector<Json> json_lines(const std::string& output) {
    std::vector<Json> objects;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
        objects.push_back(Json::parse(line));
    }
    return objects;
}

ProcessResult Cli::run(const Arguments& arguments, const std::string& input, Output output) const {
    return run_process(KANSOSEN_CLI, arguments,
                       {.input = input,
                        .environment = {{"KANSOSEN_DATA_DIR", to_utf8(m_data.path())},
                                        {"KANSOSEN_PLUGIN_PATH", ""},
                                        {"KANSOSEN_LOG", ""},
                                        {"LANGUAGE", "en"}},
                        .output = output});
}

std::string Cli::text(const Arguments& arguments, const std::string& input) const {
    const ProcessResult result = run(arguments, input);
    CAPTURE(arguments, result.errors);
    REQUIRE(result.status == 0);
    return result.output;
}

std::vector<Json> Cli::json(Arguments arguments, const std::string& input) const {
    arguments.emplace_back("--json");
    return json_lines(text(arguments, input));
}

Json Cli::one_json(const Arguments& arguments, const std::string& input) const {
    const std::vector<Json> objects = json(arguments, input);
    REQUIRE(objects.size() == 1);
    return objects.front();
}

std::string Cli::bad_input(const Arguments& arguments, const std::string& input) const {
    return refusal(1, arguments, input);
}

std::string Cli::bad_usage(const Arguments& arguments) const {
    return refusal(2, arguments, "");
}

std::string Cli::refusal(int status, const Arguments& arguments, const std::string& input) const {
    const ProcessResult result = run(arguments, input);
    CAPTURE(arguments, result.errors);
    CHECK(result.status == status);
    CHECK(result.output.empty());
    return result.errors;
}

} // namespace kansosen::test
