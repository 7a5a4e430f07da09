#include "support/process.hpp"

#include "core/base/files.hpp"
#include "support/fixtures.hpp"

#include <csignal>
#include <fstream>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace kansosen::test {
namespace {

constexpr std::size_t max_output_bytes = 64U << 20U;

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
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        return -1;
    }
    close(ends[0]);
    return ends[1];
}

int wait_for_exit(pid_t child, std::chrono::seconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (std::chrono::steady_clock::now() > deadline) {
            kill(child, SIGKILL);
            waitpid(child, &status, 0);
            throw Error(Text("The program was still running after {1} s", patience.count()));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

} // namespace

// The streams are files, so that neither side can block the other.
Process::Process(const Path& program, std::vector<std::string> arguments, const ProcessSetup& setup)
    : m_patience(setup.patience) {
    const Path input = m_streams / "input";
    const Path output = m_streams / "output";
    const Path errors = m_streams / "errors";
    std::ofstream(input, std::ios::binary) << setup.input;
    std::ofstream(output).close();
    std::ofstream(errors).close();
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
    const int failure =
        posix_spawn(&m_id, program.c_str(), &actions, nullptr, null_terminated(arguments).data(),
                    null_terminated(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    close(output_descriptor);
    if (failure != 0) {
        throw std::system_error(failure, std::generic_category(), "Cannot run " + program.string());
    }
}

Process::~Process() {
    if (m_id != 0) {
        kill(m_id, SIGKILL);
        waitpid(m_id, nullptr, 0);
    }
}

std::string Process::errors() const {
    return read_file(m_streams / "errors", max_output_bytes);
}

void Process::await_message(const std::string& text) const {
    const auto deadline = std::chrono::steady_clock::now() + m_patience;
    while (errors().find(text) == std::string::npos) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw Error(Text("The program never said \"{1}\", but:\n{2}", text, errors()));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

ProcessResult Process::finish(int signal) {
    if (m_id == 0) {
        throw std::logic_error("The program has ended already");
    }
    kill(m_id, signal);
    const int status = wait_for_exit(std::exchange(m_id, 0), m_patience);
    return {status, read_file(m_streams / "output", max_output_bytes), errors()};
}

ProcessResult run_process(const Path& program, std::vector<std::string> arguments,
                          const ProcessSetup& setup) {
    return Process(program, std::move(arguments), setup).finish();
}

} // namespace kansosen::test
