// This forks, so it belongs to the test program that starts no threads of its own.
#pragma once

#include "framework/core/sitting.hpp"
#include "support/catch.hpp"

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace kansosen::test {

// Runs the program in a child process, and gives the signal that ended it.
inline int fatal_signal_of(const Path& folder, const std::function<void(Sitting&)>& run) {
    const pid_t child = fork();
    if (child == 0) {
        const rlimit no_core{};
        setrlimit(RLIMIT_CORE, &no_core);
        // Neither Catch nor a sanitizer is to report these crashes.
        std::signal(SIGSEGV, SIG_DFL);
        std::signal(SIGABRT, SIG_DFL);
        try {
            Sitting sitting(folder);
            run(sitting);
        } catch (...) {
            _exit(2); // The child must never return into the test program.
        }
        _exit(1);
    }
    REQUIRE(child > 0);
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

} // namespace kansosen::test
