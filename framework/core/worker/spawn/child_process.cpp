#include "core/worker/spawn/child_process.hpp"

#include <kansosen/sdk/error.hpp>

#include <csignal>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
extern char** environ;
#endif

namespace kansosen {

ChildProcess::ChildProcess(const Path& program, const std::vector<std::string>& arguments,
                           Descriptors descriptors) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, descriptors.input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, descriptors.output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, descriptors.output, STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, descriptors.extra, extra_descriptor);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    std::vector<char*> words{const_cast<char*>(program.c_str())};
    for (const std::string& argument : arguments) {
        words.push_back(const_cast<char*>(argument.c_str()));
    }
    words.push_back(nullptr);
    const int failure = posix_spawn(&m_id, words[0], &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) {
        throw Error(Text("Cannot start {1}: {2}", to_utf8(program),
                         std::generic_category().message(failure)),
                    KS_UNAVAILABLE);
    }
}

ChildProcess::~ChildProcess() {
    finish();
}

int ChildProcess::finish() {
    if (const pid_t leader = std::exchange(m_id, 0); leader != 0) {
        // The leader is not yet reaped, so its number cannot have gone to another process.
        kill(-leader, SIGKILL);
        kill(leader, SIGKILL); // Where posix_spawn() is a fork, it may have no group yet.
        while (waitpid(leader, &m_status, 0) < 0 && errno == EINTR) {
        }
    }
    return m_status;
}

} // namespace kansosen
