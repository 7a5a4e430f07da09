// Runs a program to its end, as a script would.
#pragma once

#include "core/base/paths.hpp"

#include <chrono>
#include <map>

namespace kansosen::test {

enum class Output { captured, full_disk, closed_pipe };

struct ProcessSetup {
    std::string input{};
    std::map<std::string, std::string> environment{}; // On top of this process's.
    Output output = Output::captured;
    std::chrono::seconds patience{60};
};

struct ProcessResult {
    int status = 0; // 128 and the signal's number if one ended it.
    std::string output{};
    std::string errors{};
};

// Throws if the program cannot be started, or has to be killed for taking too long.
ProcessResult run_process(const Path& program, std::vector<std::string> arguments,
                          const ProcessSetup& setup = {});

} // namespace kansosen::test
