// A program that runs as the leader of a process group of its own.
#pragma once

#include "core/base/paths.hpp"

#include <memory>

namespace kansosen {

class ChildProcess {
public:
    // Each is above 2. The child's ends, which the caller closes afterwards.
    struct Descriptors {
        int input;
        int output; // Standard error too.
        int extra;  // Keeps its number.
    };

    // Throws Error if the program cannot be started.
    ChildProcess(const Path& program, const std::vector<std::string>& arguments,
                 Descriptors descriptors);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    // Kills what is left of the group, and gives the leader's status as waitpid() does.
    int finish();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace kansosen
