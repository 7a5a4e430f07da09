#include "core/worker/worker_process.hpp"

#include "core/base/edition.hpp"
#include "core/base/logging.hpp"
#include "core/base/unicode.hpp"
#include "core/worker/crash_watch.hpp"
#include "core/worker/frames.hpp"

namespace kansosen {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t max_line_bytes = 1000;

Error cannot_start_worker(const Text& cause) {
    return Error(Text("Cannot start {1}: {2}", to_utf8(ChildProcess::program()), cause),
                 KS_UNAVAILABLE);
}

ChildProcess start_worker() {
    try {
        return {};
    } catch (const std::system_error& failure) {
        throw cannot_start_worker(failure.code().message());
    }
}

} // namespace

int ChildProcess::milliseconds_until(Clock::time_point deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    return static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, INT32_MAX));
}

bool has_worker() {
    const char* setting = std::getenv("KANSOSEN_WORKER");
    return !is_mobile() && (setting == nullptr || std::string_view(setting) != "off") &&
           ChildProcess::is_installed();
}

WorkerProcess::WorkerProcess() : m_child(start_worker()) {}

WorkerProcess::~WorkerProcess() {
    try {
        finish();
    } catch (const std::exception& failure) {
        write_log(KS_LOG_ERROR, failure.what());
    }
}

void WorkerProcess::send(const Message& message) {
    if (!m_child.send(framed(message))) {
        hang_up();
    }
}

void WorkerProcess::dismiss() {
    m_child.dismiss();
}

void WorkerProcess::hang_up() {
    m_child.hang_up();
}

std::optional<Message> WorkerProcess::receive(Clock::time_point deadline) {
    // Looks once more after the deadline: it may have been this process that was held up.
    for (bool is_late = false;;) {
        while (std::optional<Message> message = take_message(m_received)) {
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
        m_has_gone = !m_child.read(m_received, m_unfinished_line, deadline);
        log_whole_lines();
    }
}

void WorkerProcess::await_ready() {
    const std::optional<Message> first = receive(Clock::now() + 30s);
    if (!first || first->kind() != MessageKind::ready) {
        const WorkerDeath death = finish();
        throw cannot_start_worker(death.last_lines.empty() ? Text("it {1}", death.words)
                                                           : death.last_lines);
    }
}

WorkerDeath WorkerProcess::finish() {
    m_has_gone = true;
    const ChildProcess::Ending ending = m_child.finish(m_unfinished_line);
    log_whole_lines();
    log_printed(std::exchange(m_unfinished_line, {}));

    WorkerDeath death{.words = ending.signal != 0
                                   ? crash_words(ending.signal)
                                   : Text("ended its process with status {1}", ending.status),
                      .last_lines = join(m_last_lines, "\n")};
    try {
        const Crash crash = parse_crash_record(ending.crash_record);
        death.library = crash.library;
        if (crash.signal != 0) {
            death.words = crash_words(crash.signal); // The status may not show it.
        }
    } catch (const Error&) {
        // The status is then all that is known.
    }
    return death;
}

void WorkerProcess::log_whole_lines() {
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
    line.remove_suffix(line.ends_with('\r') ? 1 : 0);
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
