#include "cli/commands/commands.hpp"
#include "cli/context.hpp"
#include "cli/start_options.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/conformance/shell_word.hpp"
#include "core/conformance/validation/validate.hpp"

namespace kansosen::cli {
namespace {

const char* outcome_name(CheckOutcome outcome) {
    constexpr std::array names{"passed", "skipped", "failed", "crashed", "hung"};
    return names.at(static_cast<std::size_t>(outcome));
}

class ValidateCommand final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.required("LIBRARY", m_library, "The plugin's file. It need not be installed");
        syntax.repeated("--check NAME", m_checks,
                        "Run only this check, or those with this part in their name. May repeat");
        syntax.number("--seed N", m_seed, 0, UINT64_MAX, "For other random games (default: 1)");
        syntax.repeated("--option KEY=VALUE", m_options,
                        "Set an option of the library's AIs and stores. May repeat");
        syntax.number("--time-limit SECONDS", m_seconds, 1, 86'400,
                      "When one step counts as a hang (default: 10, and more for an AI)");
        syntax.flag("--in-process", m_in_process,
                    "For a debugger: run in this process, without time limits");
        syntax.exclusive("--in-process", "--time-limit");
        syntax.examples("validate build/libnim.so\n"
                        "validate build/libnim.so --check legal-moves --seed 7 --in-process");
    }

    void run(Context& context) override {
        Console& console = context.console();
        ValidationSetup setup = context.workspace().libraries().validation_setup();
        setup.seed = m_seed;
        setup.options = parse_options(m_options);
        setup.checks = m_checks;
        setup.time_limit = std::chrono::seconds(m_seconds);
        setup.in_process = m_in_process;
        Text status;
        setup.on_start = [&](const std::string& check, std::size_t done, std::size_t total) {
            status = Text("Check {1} of {2}: {3}", done + 1, total, check);
        };
        setup.should_cancel = [&] {
            if (!m_in_process) {
                console.show_progress(status);
            }
            return false;
        };
        setup.on_result = [&](const CheckResult& result) { print_result(context, result); };

        const Validation validation = validate_library(path_from_utf8(m_library), setup);
        mention_rivals(context, validation);
        const auto count = [&](CheckOutcome outcome) {
            return std::ranges::count(validation.results, outcome, &CheckResult::outcome);
        };
        const auto passed = count(CheckOutcome::passed);
        const auto skipped = count(CheckOutcome::skipped);
        if (!context.wants_json()) {
            console.print(Text("\n{1} passed, {2} skipped, {3} failed", passed, skipped,
                               std::ssize(validation.results) - passed - skipped));
        }
        if (!validation.passed()) {
            console.fail();
        }
    }

private:
    void print_result(Context& context, const CheckResult& result) const {
        std::string message = result.message;
        // A library that the loader refuses has run nothing that a debugger could follow.
        if (!result.passed() &&
            (result.check != "load" || result.outcome != CheckOutcome::failed)) {
            message += "\n" + localised(Text("To repeat it, under a debugger if you like: {1}",
                                             command_to_repeat(result)));
        }
        if (context.wants_json()) {
            context.print_json({{"check", result.check},
                                {"passed", result.passed()},
                                {"message", message},
                                {"outcome", outcome_name(result.outcome)}});
            return;
        }
        constexpr std::size_t indent = 9;
        std::string lines = outcome_name(result.outcome);
        lines.resize(indent, ' ');
        lines += result.check;
        for (const std::string_view line : split(message, '\n')) {
            if (!line.empty()) {
                lines.append("\n").append(indent + 2, ' ').append(excerpt(line, line.size()));
            }
        }
        context.console().print(lines);
    }

    [[nodiscard]] std::string command_to_repeat(const CheckResult& result) const {
        std::string command = "kansosen-cli validate " + shell_word(m_library) + " --check " +
                              result.check + " --seed " + std::to_string(m_seed);
        for (const std::string& option : m_options) {
            command += " --option " + shell_word(option);
        }
        return command + " --in-process";
    }

    // No fault of the library's, but its author would wonder why the app does not offer it.
    static void mention_rivals(Context& context, const Validation& validation) {
        for (const LibraryEntry& entry : context.workspace().libraries().list()) {
            const std::string id = validation.description
                                       ? validation.description->id_shared_with(entry.description)
                                       : "";
            std::error_code missing;
            if (entry.is_in_use && !id.empty() &&
                !std::filesystem::equivalent(entry.path, validation.path, missing)) {
                context.console().tell(Text("The installed {1} has the id \"{2}\" too. Only one of "
                                            "the two can be in use.",
                                            to_utf8(entry.path), id));
            }
        }
    }

    std::string m_library;
    std::vector<std::string> m_checks;
    std::vector<std::string> m_options;
    std::uint64_t m_seed = 1;
    std::uint64_t m_seconds = 0;
    bool m_in_process = false;
};

} // namespace

NamedCommand validate_command() {
    return {"validate", translatable("Check that a plugin library keeps the rules"),
            std::make_unique<ValidateCommand>()};
}

} // namespace kansosen::cli
