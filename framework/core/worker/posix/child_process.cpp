// The worker leads a process group. Its standard input is a lifeline: when that closes, as it does
// however the host ends, the worker's guardian kills everything. The crash record comes along it.
#include "core/worker/child_process.hpp"

#include "os/posix/link.hpp"
#include "os/subprocess.hpp"

#include <algorithm>
#include <mutex>

#include <poll.h>
#include <sys/socket.h>

namespace kansosen {

struct ChildProcess::State {
    Descriptor channel;
    Descriptor lifeline;
    Descriptor output;
    std::mutex sending;
    std::optional<Subprocess> process;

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
};

Path ChildProcess::program() {
    return program_folder() / "kansosen-worker";
}

bool ChildProcess::is_installed() {
    return access(program().c_str(), X_OK) == 0;
}

ChildProcess::ChildProcess() : m_state(std::make_unique<State>()) {
    auto [channel, their_channel] = Link::sockets();
    auto [lifeline, their_lifeline] = Link::sockets();
    Link output = Link::pipe();
    const timeval patience{.tv_sec = send_patience.count()};
    setsockopt(channel.number(), SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
#ifdef SO_NOSIGPIPE
    const int on = 1;
    setsockopt(channel.number(), SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
#endif
    constexpr int channel_in_child = STDERR_FILENO + 1;
    m_state->process.emplace(
        SubprocessSetup{.program = program().string(),
                        .arguments = {KANSOSEN_VERSION, std::to_string(channel_in_child)},
                        .streams = {their_lifeline.number(), output.writing.number(),
                                    output.writing.number(), their_channel.number()}});
    m_state->channel = std::move(channel);
    m_state->lifeline = std::move(lifeline);
    m_state->output = std::move(output.reading);
}

ChildProcess::~ChildProcess() = default;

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
    const Subprocess::Ending killed = state.process->kill();
    // No more than a pipe holds.
    for (int blocks = 0; blocks < 8 && State::is_readable(state.output, Clock::now()); ++blocks) {
        state.read_output(printed);
    }
    ending.signal = killed.signal;
    ending.status = killed.status;
    return ending;
}

} // namespace kansosen
