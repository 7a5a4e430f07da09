// The worker leads a process group. Its standard input is a lifeline: when that closes, as it does
// however the host ends, the worker's guardian kills everything. The crash record comes along it.
#include "core/worker/child_process.hpp"

#include "core/worker/posix/descriptor.hpp"

#include <algorithm>
#include <csignal>
#include <mutex>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#ifdef __APPLE__
extern char** environ;
#endif

namespace kansosen {
namespace {

constexpr int channel_in_child = 3;

// Neither end is inherited, nor has a number that the child's streams will take.
struct Link {
    Descriptor ours;
    Descriptor theirs;

    static Link make(bool is_pipe) {
        std::array<int, 2> ends{-1, -1};
#ifdef __linux__
        const int status = is_pipe
                               ? pipe2(ends.data(), O_CLOEXEC)
                               : socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
#else
        const int status =
            is_pipe ? pipe(ends.data()) : socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data());
#endif
        const auto moved = [status](const Descriptor& end) {
            const int copy =
                status == 0 ? fcntl(end.number(), F_DUPFD_CLOEXEC, channel_in_child + 1) : -1;
            if (copy < 0) {
                throw std::system_error(errno, std::generic_category());
            }
            return Descriptor(copy);
        };
        const Descriptor first(ends[0]);
        const Descriptor second(ends[1]);
        Descriptor ours = moved(first);
        return {std::move(ours), moved(second)};
    }
};

pid_t spawn_worker(const Link& lifeline, const Link& output, const Link& channel) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, lifeline.theirs.number(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output.theirs.number(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output.theirs.number(), STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, channel.theirs.number(), channel_in_child);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
#ifdef __APPLE__
    // Another thread's pipe may not be marked as private yet.
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_CLOEXEC_DEFAULT);
#else
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
#endif

    std::string program = ChildProcess::program();
    std::string version = KANSOSEN_VERSION;
    std::string streams = std::to_string(channel_in_child);
    const std::array<char*, 4> words{program.data(), version.data(), streams.data(), nullptr};
    pid_t id = 0;
    const int failure = posix_spawn(&id, words[0], &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) {
        throw std::system_error(failure, std::generic_category());
    }
    return id;
}

} // namespace

struct ChildProcess::State {
    Descriptor channel;
    Descriptor lifeline;
    Descriptor output;
    std::mutex sending;
    pid_t id = 0;
    int status = 0;

    static bool is_readable(const Descriptor& stream, Clock::time_point deadline) {
        pollfd wanted{.fd = stream.number(), .events = POLLIN};
        int count = 0;
        while ((count = poll(&wanted, 1, milliseconds_until(deadline))) < 0 && errno == EINTR) {
        }
        return count > 0;
    }

    void read_output(std::string& printed) {
        if (!output.read_into(printed)) {
            output = Descriptor();
        }
    }

    void reap() {
        if (const pid_t leader = std::exchange(id, 0); leader != 0) {
            // The leader is not yet reaped, so its number cannot have gone to another process.
            kill(-leader, SIGKILL);
            kill(leader, SIGKILL); // Where posix_spawn() is a fork, it may have no group yet.
            while (waitpid(leader, &status, 0) < 0 && errno == EINTR) {
            }
        }
    }
};

Path ChildProcess::program() {
    return program_folder() / "kansosen-worker";
}

bool ChildProcess::is_installed() {
    return access(program().c_str(), X_OK) == 0;
}

ChildProcess::ChildProcess() : m_state(std::make_unique<State>()) {
    Link channel = Link::make(false);
    Link lifeline = Link::make(false);
    Link output = Link::make(true);
    const timeval patience{.tv_sec = send_patience.count()};
    setsockopt(channel.ours.number(), SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
#ifdef SO_NOSIGPIPE
    const int on = 1;
    setsockopt(channel.ours.number(), SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
#endif
    m_state->id = spawn_worker(lifeline, output, channel);
    m_state->channel = std::move(channel.ours);
    m_state->lifeline = std::move(lifeline.ours);
    m_state->output = std::move(output.ours);
}

ChildProcess::~ChildProcess() {
    m_state->reap();
}

bool ChildProcess::send(std::string_view bytes) {
    const std::scoped_lock lock(m_state->sending);
    while (!bytes.empty()) {
        const ssize_t count =
            ::send(m_state->channel.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    }
    return true;
}

void ChildProcess::dismiss() {
    shutdown(m_state->channel.number(), SHUT_WR);
}

void ChildProcess::hang_up() {
    // One at a time, because macOS refuses both once the first is done.
    shutdown(m_state->channel.number(), SHUT_RD);
    dismiss();
}

bool ChildProcess::read(std::string& messages, std::string& printed, Clock::time_point deadline) {
    std::array streams{pollfd{.fd = m_state->channel.number(), .events = POLLIN},
                       pollfd{.fd = m_state->output.number(), .events = POLLIN}};
    poll(streams.data(), streams.size(), milliseconds_until(deadline));
    if (streams[1].revents != 0) {
        m_state->read_output(printed);
    }
    return streams[0].revents == 0 || m_state->channel.read_into(messages);
}

ChildProcess::Ending ChildProcess::finish(std::string& printed) {
    State& state = *m_state;
    Ending ending;
    shutdown(state.lifeline.number(), SHUT_WR);
    const auto deadline = Clock::now() + std::chrono::seconds(2);
    while (Clock::now() < deadline && State::is_readable(state.lifeline, deadline) &&
           state.lifeline.read_into(ending.crash_record)) {
    }
    state.reap();
    // No more than a pipe holds.
    for (int blocks = 0; blocks < 8 && State::is_readable(state.output, Clock::now()); ++blocks) {
        state.read_output(printed);
    }
    ending.signal = WIFSIGNALED(state.status) ? WTERMSIG(state.status) : 0;
    ending.status = WEXITSTATUS(state.status);
    return ending;
}

} // namespace kansosen
