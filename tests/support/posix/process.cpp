#include "support/process.hpp"

#include <algorithm>
#include <array>
#include <csignal>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
extern char** environ;
#endif

namespace kansosen::test {
namespace {

std::vector<std::string> environment_with(const std::map<std::string, std::string>& changes) {
    std::vector<std::string> entries;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string text = *entry;
        if (!changes.contains(text.substr(0, text.find('=')))) {
            entries.push_back(text);
        }
    }
    for (const auto& [name, value] : changes) {
        entries.emplace_back(name).append("=").append(value);
    }
    return entries;
}

std::vector<char*> null_terminated(std::vector<std::string>& texts) {
    std::vector<char*> pointers(texts.size() + 1);
    std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
    return pointers;
}

int open_output(Output kind, const Path& file) {
    if (kind != Output::closed_pipe) {
        return open(kind == Output::full_disk ? "/dev/full" : file.c_str(), O_WRONLY | O_CLOEXEC);
    }
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return -1;
    }
    close(ends[0]);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return ends[1];
}

} // namespace

void Process::start(const Path& program, std::vector<std::string> arguments,
                    const ProcessSetup& setup) {
    const Path input = m_streams / "input";
    const Path output = m_streams / "output";
    const Path errors = m_streams / "errors";
    arguments.insert(arguments.begin(), program.string());
    std::vector<std::string> environment = environment_with(setup.environment);

    const int output_descriptor = open_output(setup.output, output);
    if (output_descriptor < 0) {
        throw std::system_error(errno, std::generic_category(), "Cannot open the output");
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, output_descriptor, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors.c_str(), O_WRONLY, 0);
    pid_t id = 0;
    const int failure =
        posix_spawn(&id, program.c_str(), &actions, nullptr, null_terminated(arguments).data(),
                    null_terminated(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    close(output_descriptor);
    if (failure != 0) {
        throw std::system_error(failure, std::generic_category(), "Cannot run " + program.string());
    }
    m_id = id;
}

void Process::send(int signal) const {
    kill(static_cast<pid_t>(m_id), signal);
}

bool Process::has_ended(int& status) const {
    if (waitpid(static_cast<pid_t>(m_id), &status, WNOHANG) == 0) {
        return false;
    }
    status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return true;
}

void Process::kill_and_wait() const {
    send(SIGKILL);
    waitpid(static_cast<pid_t>(m_id), nullptr, 0);
}

} // namespace kansosen::test
