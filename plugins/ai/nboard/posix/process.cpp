#include "nboard/process.hpp"

#include <kansosen/sdk/error.hpp>

#include <array>
#include <csignal>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron()) // A library has no other way to it.
#endif

namespace kansosen::nboard {
namespace {

// Standard input, output and error, and the lifeline.
using Inherited = std::array<int, 4>;
constexpr int first_private_descriptor = std::tuple_size_v<Inherited>;

// Gives 0 or an error number. Unlike fork(), this is safe and quick in a large, threaded host.
int spawn(const Launch& launch, const Inherited& inherited, pid_t& id) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int number = 0; number < first_private_descriptor; ++number) {
        posix_spawn_file_actions_adddup2(&actions, inherited[number], number);
    }
#if defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 234
    posix_spawn_file_actions_addclosefrom_np(&actions, first_private_descriptor);
#endif
    if (!launch.folder.empty()) {
        posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());
    }

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);

    std::vector<char*> words{const_cast<char*>(launch.program.c_str())};
    for (const std::string& argument : launch.arguments) {
        words.push_back(const_cast<char*>(argument.c_str()));
    }
    words.push_back(nullptr);
    const int failure = posix_spawn(&id, words[0], &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

// Linux then kills the group when the pipe's other end closes, however its holder dies.
// PR_SET_PDEATHSIG would miss a script's children, and fire when the starting thread ends.
void kill_group_on_hang_up([[maybe_unused]] int pipe, [[maybe_unused]] pid_t group) {
#ifdef F_SETSIG
    fcntl(pipe, F_SETOWN, -group);
    fcntl(pipe, F_SETSIG, SIGKILL);
    fcntl(pipe, F_SETFL, O_ASYNC);
#endif
}

} // namespace

struct Descriptor {
    Descriptor() = default;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(); }
    void close();

    int number = -1;
};

struct Pipe {
    Pipe();

    Descriptor reading;
    Descriptor writing;
};

void Descriptor::close() {
    if (number >= 0) {
        ::close(std::exchange(number, -1));
    }
}

Pipe::Pipe() {
    std::array ends{-1, -1};
#ifdef __APPLE__
    const int result = pipe(ends.data());
#else
    const int result = pipe2(ends.data(), O_CLOEXEC);
#endif
    if (result == 0) {
        // Out of the way of the numbers that the child gets.
        reading.number = fcntl(ends[0], F_DUPFD_CLOEXEC, first_private_descriptor);
        writing.number = fcntl(ends[1], F_DUPFD_CLOEXEC, first_private_descriptor);
        ::close(ends[0]);
        ::close(ends[1]);
    }
    if (reading.number < 0 || writing.number < 0) {
        throw Error("Too many files are open to start an engine", KS_UNAVAILABLE);
    }
}

struct Process::State {
    Pipe input; // Both ends stay open here, so writing can never raise SIGPIPE.
    Pipe output;
    Pipe errors;
    Pipe lifeline; // Never written to. Closing it kills the group.
    pid_t id = 0;
};

Process::Process(const Launch& launch) : m_state(std::make_unique<State>()) {
    const Inherited inherited{m_state->input.reading.number, m_state->output.writing.number,
                              m_state->errors.writing.number, m_state->lifeline.reading.number};
    if (const int failure = spawn(launch, inherited, m_state->id); failure != 0) {
        throw Error(
            Text("Cannot start {1}: {2}", launch.program, std::generic_category().message(failure)),
            KS_UNAVAILABLE);
    }
    kill_group_on_hang_up(m_state->lifeline.reading.number, m_state->id);
    fcntl(m_state->input.writing.number, F_SETFL, O_NONBLOCK);
    m_state->lifeline.reading.close();
    m_state->output.writing.close();
    m_state->errors.writing.close();
}

Process::~Process() {
    // The leader is not yet reaped, so its number cannot have gone to another process.
    kill(-m_state->id, SIGKILL);
    kill(m_state->id, SIGKILL); // It may have left its group.
    while (waitpid(m_state->id, nullptr, 0) < 0 && errno == EINTR) {
    }
}

bool Process::write(std::string_view text) {
    return ::write(m_state->input.writing.number, text.data(), text.size()) == std::ssize(text);
}

bool Process::read(std::string& output, std::string& errors, std::chrono::milliseconds wait) {
    std::array<pollfd, 2> watched{
        {{m_state->output.reading.number, POLLIN, 0}, {m_state->errors.reading.number, POLLIN, 0}}};
    if (poll(watched.data(), watched.size(), static_cast<int>(wait.count())) <= 0) {
        return false;
    }
    const auto take = [](const pollfd& state, Descriptor& source, std::string& text) {
        if (state.revents == 0) {
            return;
        }
        std::array<char, 4096> bytes{};
        const ssize_t size = ::read(source.number, bytes.data(), bytes.size());
        if (size > 0) {
            text.append(bytes.data(), size);
        } else if (size == 0 || errno != EINTR) {
            text += '\n'; // Ends a last line that has no end.
            source.close();
        }
    };
    take(watched[0], m_state->output.reading, output);
    take(watched[1], m_state->errors.reading, errors);
    return true;
}

std::optional<Text> Process::ending() const {
    siginfo_t state{};
    if (waitid(P_PID, m_state->id, &state, WEXITED | WNOHANG | WNOWAIT) != 0) {
        return Text("exited"); // A host that ignores SIGCHLD is told no more.
    }
    if (state.si_pid == 0) {
        return std::nullopt;
    }
    return state.si_code == CLD_EXITED
               ? Text("exited with status {1}", state.si_status)
               : Text("crashed or was killed (signal {1})", state.si_status);
}

void Process::pause() const {
    kill(-m_state->id, SIGSTOP);
}

void Process::resume() const {
    kill(-m_state->id, SIGCONT);
}

} // namespace kansosen::nboard
