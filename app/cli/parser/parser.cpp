#include "cli/parser/parser.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"

#include <CLI/CLI.hpp>

#include <charconv>

namespace kansosen::cli {
namespace {

constexpr const char* program_name = "kansosen-cli";

class CommandSyntax final : public Syntax {
public:
    explicit CommandSyntax(CLI::App& command) : m_command(command) {}

    void alias(const char* name) override { m_command.alias(name); }

    void examples(const char* lines) override {
        std::string footer = localised("Examples:");
        for (const std::string_view line : split(lines, '\n')) {
            footer.append("\n  ").append(program_name).append(" ").append(line);
        }
        m_command.footer(footer);
    }

    void required(const char* name, std::string& value, const char* help) override {
        add(name, help, [&value](const std::string& text) { value = text; })->required();
    }

    void optional(const char* name, std::optional<std::string>& value, const char* help) override {
        add(name, help, [&value](const std::string& text) { value = text; });
    }

    void repeated(const char* name, std::vector<std::string>& values, const char* help) override {
        CLI::Option* option =
            add(name, help, [&values](const std::string& text) { values.push_back(text); });
        option->take_all()->allow_extra_args(option->get_positional());
    }

    void flag(const char* name, bool& value, const char* help) override {
        m_command.add_flag_callback(
            name, [&value] { value = true; }, localised(help));
    }

    void choice(const char* name, std::optional<std::string>& value,
                const std::vector<std::string>& choices, const char* help) override {
        add(name, help, [=, &value](const std::string& text) {
            value = ascii_lower(text);
            if (std::ranges::count(choices, *value) == 0) {
                reject(name, Text("\"{1}\" is not one of {2}", excerpt(text), join(choices, ", ")));
            }
        });
    }

    // CLI11's own conversion would read 010 as eight.
    void number(const char* name, std::uint64_t& value, std::uint64_t minimum,
                std::uint64_t maximum, const char* help) override {
        CLI::Option* option = add(name, help, [=, &value](const std::string& text) {
            const char* const last = text.data() + text.size();
            const auto [end, code] = std::from_chars(text.data(), last, value);
            if (code != std::errc() || end != last || value < minimum || value > maximum) {
                reject(name, Text("\"{1}\" is not a whole number from {2} to {3}", excerpt(text),
                                  minimum, maximum));
            }
        });
        option->required(option->get_positional());
    }

    void exclusive(const char* first, const char* second) override {
        m_command.get_option(first)->excludes(m_command.get_option(second));
    }

private:
    [[noreturn]] static void reject(const char* name, const Text& cause) {
        throw CLI::ValidationError(std::string(split(name, ' ').front()), localised(cause));
    }

    CLI::Option* add(const char* name, const char* help,
                     std::function<void(const std::string&)> take) {
        const std::vector<std::string_view> words = split(name, ' ');
        CLI::callback_t take_each = [take = std::move(take)](const CLI::results_t& texts) {
            std::ranges::for_each(texts, take);
            return true;
        };
        // A space, because CLI11 describes the option itself where the text is empty.
        const std::string value_name(words.size() > 1 ? words.back() : " ");
        return m_command
            .add_option(std::string(words.front()), std::move(take_each), localised(help))
            ->option_text(value_name);
    }

    CLI::App& m_command;
};

UsageError usage_error(const CLI::App& app, const std::string& cause) {
    const auto chosen = app.get_subcommands();
    const std::string command = chosen.empty() ? "" : " " + chosen.front()->get_name();
    return UsageError(
        localised(Text("{1}\nFor help, run: {2} --help", cause, program_name + command)));
}

std::string describe_failure(const CLI::App& app, const CLI::ParseError& failure) {
    const std::vector<std::string> unknown = app.remaining();
    if (app.get_subcommands().empty() && !unknown.empty() && !unknown.front().starts_with('-')) {
        return localised(Text("There is no command \"{1}\"", excerpt(unknown.front())));
    }
    return failure.what();
}

} // namespace

Invocation parse_command_line(int argc, const char* const* argv) {
    constexpr const char* json_help = translatable("Write one JSON object a line");
    constexpr std::size_t help_column = 24;
    Invocation invocation;
    CLI::App app(localised("Play, analyse and test board games and their AIs."), program_name);
    app.get_formatter()->column_width(help_column);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.set_version_flag("--version", std::string(program_name) + " " + KANSOSEN_VERSION);
    app.require_subcommand(0, 1);
    CommandSyntax(app).flag("--json", invocation.wants_json, json_help);

    std::vector<NamedCommand> commands = all_commands();
    for (const NamedCommand& named : commands) {
        CLI::App* command = app.add_subcommand(named.name, localised(named.summary));
        CommandSyntax syntax(*command->group(localised("Commands")));
        named.command->declare(syntax);
        syntax.flag("--json", invocation.wants_json, json_help);
    }
    app.footer(localised("Each command has its own --help. A FILE of - is standard input.\n"
                         "An AI is written ID[:key=value,...], as in alphabeta:level=3.\n"
                         "Exit status: 0 done, 1 bad input or a failed check, 2 bad usage."));

    try {
        app.parse(argc, argv);
    } catch (const CLI::CallForVersion& version) {
        return {.answer = version.what()};
    } catch (const CLI::CallForHelp&) {
        return {.answer = std::string(trimmed(app.help()))};
    } catch (const CLI::ParseError& failure) {
        throw usage_error(app, describe_failure(app, failure));
    }
    for (NamedCommand& named : commands) {
        if (app.got_subcommand(named.name)) {
            invocation.command = std::move(named.command);
            return invocation;
        }
    }
    throw UsageError(localised(Text("Name a command.\n\n{1}", trimmed(app.help()))));
}

} // namespace kansosen::cli
