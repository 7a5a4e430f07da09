#include "core/worker/worker_process.hpp"

#include "core/base/edition.hpp"
#include "core/base/logging.hpp"
#include "core/base/unicode.hpp"
#include "core/plugins/crash_watch.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace kansosen {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t max_line_bytes = 1000;

Path worker_program() {
    return program_folder() / "kansosen-worker";
}

int milliseconds_until(WorkerProcess::Clock::time_point deadline) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - WorkerProcess::Clock::now());
    return static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, INT32_MAX));
}

bool is_readable(const Descriptor& stream, WorkerProcess::Clock::time_point deadline) {
    pollfd wanted{.fd = stream.number(), .events = POLLIN};
    int count = 0;
    while ((count = poll(&wanted, 1, milliseconds_until(deadline))) < 0 && errno == EINTR) {
    }
    return count > 0;
}

} // namespace

bool has_worker() {
    const char* setting = std::getenv("KANSOSEN_WORKER");
    return !is_mobile() && (setting == nullptr || std::string_view(setting) != "off") &&
           access(worker_program().c_str(), X_OK) == 0;
}

struct WorkerProcess::Streams {
    // Neither end is inherited, nor takes the number of a standard stream that happens to be
    // closed.
    struct Link {
        Descriptor ours;
        Descriptor theirs;

        static Link make(bool is_pipe) {
            std::array<int, 2> ends{-1, -1};
#ifdef __linux__
            const int status =
                is_pipe ? pipe2(ends.data(), O_CLOEXEC)
                        : socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
#else
            const int status =
                is_pipe ? pipe(ends.data()) : socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data());
#endif
            const auto moved = [status](const Descriptor& end) {
                const int copy = status == 0 ? fcntl(end.number(), F_DUPFD_CLOEXEC,
                                                     ChildProcess::extra_descriptor + 1)
                                             : -1;
                if (copy < 0) {
                    throw Error(Text("Cannot start {1}: {2}", to_utf8(worker_program()),
                                     std::generic_category().message(errno)),
                                KS_UNAVAILABLE);
                }
                return Descriptor(copy);
            };
            const Descriptor first(ends[0]);
            const Descriptor second(ends[1]);
            Descriptor ours = moved(first);
            return {std::move(ours), moved(second)};
        }
    };

    Link channel = Link::make(false);
    Link lifeline = Link::make(false);
    Link output = Link::make(true);
};

WorkerProcess::WorkerProcess() : WorkerProcess(Streams()) {}

WorkerProcess::WorkerProcess(Streams streams)
    : m_channel(std::move(streams.channel.ours)), m_lifeline(std::move(streams.lifeline.ours)),
      m_output(std::move(streams.output.ours)),
      m_child(worker_program(), {KANSOSEN_VERSION, std::to_string(ChildProcess::extra_descriptor)},
              {streams.lifeline.theirs.number(), streams.output.theirs.number(),
               streams.channel.theirs.number()}) {
    const timeval patience{.tv_sec = 5};
    setsockopt(m_channel.descriptor(), SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
}

WorkerProcess::~WorkerProcess() {
    try {
        finish();
    } catch (const std::exception& failure) {
        write_log(KS_LOG_ERROR, failure.what());
    }
}

void WorkerProcess::send(const Message& message) {
    if (!m_channel.send(message)) {
        hang_up();
    }
}

void WorkerProcess::dismiss() {
    shutdown(m_channel.descriptor(), SHUT_WR);
}

void WorkerProcess::hang_up() {
    shutdown(m_channel.descriptor(), SHUT_RDWR);
}

std::optional<Message> WorkerProcess::receive(Clock::time_point deadline) {
    // Looks once more after the deadline: it may have been this process that was held up.
    for (bool is_late = false;;) {
        while (std::optional<Message> message = m_channel.take()) {
            if (message->kind() != MessageKind::log) {
                return message;
            }
            const auto level = message->take<ks_log_level>();
            write_log(level, message->take<std::string>());
        }
        if (m_has_gone || is_late) {
            return std::nullopt;
        }
        is_late = Clock::now() >= deadline;
        std::array streams{pollfd{.fd = m_channel.descriptor(), .events = POLLIN},
                           pollfd{.fd = m_output.number(), .events = POLLIN}};
        poll(streams.data(), streams.size(), milliseconds_until(deadline));
        if (streams[1].revents != 0) {
            read_output();
        }
        m_has_gone = streams[0].revents != 0 && !m_channel.fill();
    }
}

void WorkerProcess::await_ready() {
    const std::optional<Message> first = receive(Clock::now() + 30s);
    if (!first || first->kind() != MessageKind::ready) {
        const WorkerDeath death = finish();
        throw Error(Text("Cannot start {1}: {2}", to_utf8(worker_program()),
                         death.last_lines.empty() ? Text("it {1}", death.words) : death.last_lines),
                    KS_UNAVAILABLE);
    }
}

WorkerDeath WorkerProcess::finish() {
    m_has_gone = true;
    shutdown(m_lifeline.number(), SHUT_WR);
    std::string record;
    const auto deadline = Clock::now() + 2s;
    while (Clock::now() < deadline && is_readable(m_lifeline, deadline) &&
           m_lifeline.read_into(record)) {
    }
    const int status = m_child.finish();
    // No more than a pipe holds.
    for (int blocks = 0; blocks < 8 && is_readable(m_output, Clock::now()); ++blocks) {
        read_output();
    }
    log_printed(std::exchange(m_unfinished_line, {}));

    WorkerDeath death{.words = WIFSIGNALED(status)
                                   ? crash_words(WTERMSIG(status))
                                   : Text("ended its process with status {1}", WEXITSTATUS(status)),
                      .last_lines = join(m_last_lines, "\n")};
    try {
        const Crash crash = parse_crash_record(record);
        death.library = crash.library;
        if (crash.signal != 0) {
            death.words = crash_words(crash.signal); // A sanitizer turns the signal into a status.
        }
    } catch (const Error&) {
        // The status is then all that is known.
    }
    return death;
}

void WorkerProcess::read_output() {
    if (!m_output.read_into(m_unfinished_line)) {
        m_output = Descriptor();
    }
    std::string_view left = m_unfinished_line;
    for (std::size_t end = 0; (end = std::min(left.find('\n'), max_line_bytes)) < left.size();) {
        log_printed(left.substr(0, end));
        left.remove_prefix(left[end] == '\n' ? end + 1 : end);
    }
    m_unfinished_line = std::string(left);
}

void WorkerProcess::log_printed(std::string_view line) {
    constexpr std::size_t kept_lines = 3;
    constexpr int lines_a_second = 200;
    if (line.empty()) {
        return;
    }
    if (m_last_lines.size() == kept_lines) {
        m_last_lines.erase(m_last_lines.begin());
    }
    m_last_lines.emplace_back(line);
    if (Clock::now() - m_log_period_start > 1s) {
        m_log_period_start = Clock::now();
        m_lines_in_period = 0;
    }
    // A flood must not slow the plugin to the speed of the disk.
    if (++m_lines_in_period <= lines_a_second) {
        write_log(KS_LOG_INFO, "A plugin printed: " + excerpt(line, max_line_bytes));
    } else if (m_lines_in_period == lines_a_second + 1) {
        write_log(KS_LOG_INFO, "A plugin printed more, which is left out");
    }
}

} // namespace kansosen
