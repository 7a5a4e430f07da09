#include "worker/posix/guardian.hpp"

#include <atomic>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <thread>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace kansosen::worker {
namespace {

// False if it has none that can be killed.
bool kill_children() {
    bool has_killed = false;
    std::error_code absent;
    for (std::filesystem::directory_iterator entry("/proc", absent), end; !absent && entry != end;
         entry.increment(absent)) {
        // "id (name) state parent", where the name may hold anything.
        std::ostringstream content;
        content << std::ifstream(entry->path() / "stat").rdbuf();
        const std::string line = content.str();
        pid_t id = 0;
        char state = 0;
        pid_t parent = 0;
        std::istringstream(line) >> id;
        std::istringstream(line.substr(line.rfind(')') + 1)) >> state >> parent;
        if (id > 0 && parent == getpid() && kill(id, SIGKILL) == 0) {
            has_killed = true;
        }
    }
    return has_killed;
}

// Orphans become this process's children, even those that have left its group.
void kill_descendants() {
    for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
        if (reaped == 0 && (!kill_children() || waitpid(-1, nullptr, 0) < 0)) {
            return;
        }
    }
}

[[noreturn]] void end_like(int status) {
    if (WIFSIGNALED(status)) {
        const rlimit no_core{};
        setrlimit(RLIMIT_CORE, &no_core);
        std::signal(WTERMSIG(status), SIG_DFL);
        std::raise(WTERMSIG(status));
    }
    _exit(WEXITSTATUS(status));
}

[[noreturn]] void guard(pid_t child) {
    static std::atomic<bool> is_host_gone = false;
    std::thread([child] {
        char ignored = 0;
        for (ssize_t count = 1; count > 0 || (count < 0 && errno == EINTR);) {
            count = read(STDIN_FILENO, &ignored, 1);
        }
        is_host_gone = true;
        kill(child, SIGKILL);
    }).detach();

    int status = 0;
    for (pid_t ended = 0; ended != child && (ended >= 0 || errno == EINTR);) {
        ended = waitpid(-1, &status, 0);
    }
    kill_descendants();
    // Where orphans are not adopted, the group is all there is to go by.
    if (is_host_gone && getpgrp() == getpid()) {
        kill(0, SIGKILL);
    }
    end_like(status);
}

} // namespace

void continue_under_guard() {
    std::signal(SIGCHLD, SIG_DFL);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    const pid_t guardian = getpid();
    const pid_t child = fork();
    if (child < 0) {
        throw std::system_error(errno, std::generic_category(), "fork");
    }
    if (child > 0) {
        // The system sends this to a group that has a stopped member when the host dies.
        std::signal(SIGHUP, SIG_IGN);
        guard(child);
    }
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (getppid() != guardian) {
        _exit(1);
    }
}

} // namespace kansosen::worker
