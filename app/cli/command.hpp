// What each of the program's commands is, and how it declares its arguments.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace kansosen::cli {

class Context;

// Binds arguments to variables, which keep their values where an argument is left out. A name is
// either "GAME", for an argument known by its place, or "--seed N", for an option and its value.
// Texts are literals.
class Syntax {
public:
    virtual ~Syntax() = default;

    virtual void alias(const char* name) = 0;
    virtual void examples(const char* lines) = 0;

    virtual void required(const char* name, std::string& value, const char* help) = 0;
    virtual void optional(const char* name, std::optional<std::string>& value,
                          const char* help) = 0;
    virtual void repeated(const char* name, std::vector<std::string>& values, const char* help) = 0;
    virtual void flag(const char* name, bool& value, const char* help) = 0;
    virtual void choice(const char* name, std::optional<std::string>& value,
                        const std::vector<std::string>& choices, const char* help) = 0;

    // Decimal, with both limits allowed. Required if it is known by its place.
    virtual void number(const char* name, std::uint64_t& value, std::uint64_t minimum,
                        std::uint64_t maximum, const char* help) = 0;

    // For options that are already declared, named without their values.
    virtual void exclusive(const char* first, const char* second) = 0;
};

class Command {
public:
    virtual ~Command() = default;

    virtual void declare(Syntax& syntax) = 0;

    // Throws to stop with status 1, or calls Console::fail() to go on and end with it.
    virtual void run(Context& context) = 0;
};

struct NamedCommand {
    const char* name;
    const char* summary;
    std::unique_ptr<Command> command;
};

// In the order of the help.
std::vector<NamedCommand> all_commands();

} // namespace kansosen::cli
