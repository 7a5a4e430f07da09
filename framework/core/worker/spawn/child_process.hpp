// A program that runs as the leader of a process group of its own.
#pragma once

#include "core/base/paths.hpp"

namespace kansosen {

class ChildProcess {
public:
    static constexpr int extra_descriptor = 3;

    // Each is above that. The child's ends, which the caller closes afterwards.
    struct Descriptors {
        int input;
        int output; // Standard error too.
        int extra;  // Becomes extra_descriptor.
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
    int m_id = 0;
    int m_status = 0;
};

} // namespace kansosen
