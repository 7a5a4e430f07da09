#include "core/loading/probe.hpp"

#include "core/base/language.hpp"
#include "core/base/logging.hpp"
#include "core/worker/worker_process.hpp"

namespace kansosen {
namespace {

class Prober {
public:
    ProbeVerdict probe(const Path& path) {
        ProbeVerdict verdict{.stamp = stamp_of(path)};
        try {
            check_library_file(path);
        } catch (const Error& failure) {
            return {verdict.stamp, Finding::refused, message_of(failure)};
        }
        // A crash in a worker that has loaded others may be their doing, so it gets a fresh one.
        const bool has_company = m_worker.has_value();
        if (start_worker() && !try_in_worker(path, verdict) && has_company && start_worker()) {
            try_in_worker(path, verdict);
        }
        return verdict;
    }

private:
    bool start_worker() {
        try {
            if (m_can_start && !m_worker) {
                m_worker.emplace().await_ready();
            }
        } catch (const Error& failure) {
            write_log(KS_LOG_WARNING, failure.what());
            m_worker.reset();
            m_can_start = false;
        }
        return m_can_start;
    }

    // False if the worker died.
    bool try_in_worker(const Path& path, ProbeVerdict& verdict) {
        WorkerProcess& worker = m_worker.value();
        bool has_died = true;
        try {
            if (hear_verdict(worker, path, verdict)) {
                return true;
            }
            has_died = worker.has_gone();
            verdict.error =
                localised(has_died ? Text("It {1} while it was being loaded", worker.finish().words)
                                   : Text("It hung: loading took more than {1} ms",
                                          load_time_limit().count()));
        } catch (const GarbledMessage&) {
            verdict.error = localised("It damaged the process that was loading it");
        }
        verdict.finding = Finding::dangerous;
        m_worker.reset();
        return !has_died;
    }

    static bool hear_verdict(WorkerProcess& worker, const Path& path, ProbeVerdict& verdict) {
        const auto deadline = WorkerProcess::Clock::now() + load_time_limit();
        worker.send(Message(MessageKind::probe, path, language()));
        while (std::optional<Message> message = worker.receive(deadline)) {
            if (message->kind() == MessageKind::description) {
                verdict.description = message->take<LibraryDescription>();
            } else if (message->kind() == MessageKind::ended) {
                verdict.error = message->take<std::string>();
                verdict.finding = verdict.error.empty() ? Finding::loads : Finding::refused;
                return true;
            }
        }
        return false;
    }

    bool m_can_start = has_worker();
    std::optional<WorkerProcess> m_worker;
};

} // namespace

std::chrono::milliseconds load_time_limit() {
    constexpr std::int64_t hour = 3'600'000;
    if (const char* setting = std::getenv("KANSOSEN_LOAD_LIMIT_MS")) {
        try {
            return std::chrono::milliseconds(parse_integer(setting, 1, hour));
        } catch (const Error& failure) {
            write_log(KS_LOG_WARNING, std::string("KANSOSEN_LOAD_LIMIT_MS: ") + failure.what());
        }
    }
    return std::chrono::seconds(5);
}

Verdicts probe_libraries(const std::vector<Path>& paths) {
    Verdicts verdicts;
    Prober prober;
    for (const Path& path : paths) {
        verdicts[path] = prober.probe(path);
    }
    return verdicts;
}

} // namespace kansosen
