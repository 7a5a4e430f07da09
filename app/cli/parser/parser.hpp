// Turns the command line into a command that is ready to run.
#pragma once

#include "cli/command.hpp"

#include <stdexcept>

namespace kansosen::cli {

class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Invocation {
    std::unique_ptr<Command> command{}; // None if the help or the version was asked for.
    std::string answer{};               // Which is then here.
    bool wants_json = false;
};

// Throws UsageError.
Invocation parse_command_line(int argc, const char* const* argv);

} // namespace kansosen::cli
