#include "core/base/language.hpp"
#include "core/base/logging.hpp"
#include "core/loading/resident_file.hpp"
#include "core/plugins/report_checks.hpp"
#include "core/search/search_runner.hpp"
#include "core/worker/worker_process.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace kansosen {
namespace {

LibraryAddress address_of(const Plugin& plugin) {
    const Path& path = plugin.library().path();
    return {path, resident_edition(path)};
}

Message order_for(const SearchJob& job) {
    return Message(MessageKind::search,
                   SearchOrder{language(), address_of(job.game), job.game.table().id,
                               address_of(job.strategy), job.strategy.table().id, job.options,
                               job.position, job.request, job.is_fresh});
}

std::string blame_for(const WorkerDeath& death, const SearchJob& job) {
    const auto was_in = [&](const Plugin& plugin) {
        return death.library == plugin.library().path();
    };
    const std::string ai = job.strategy.id();
    if (was_in(job.game)) {
        return localised(
            was_in(job.strategy)
                ? Text("The AI \"{1}\", or its game \"{2}\", {3}", ai, job.game.id(), death.words)
                : Text("The game plugin \"{1}\" {2} while the AI \"{3}\" was thinking",
                       job.game.id(), death.words, ai));
    }
    if (death.library.empty() || was_in(job.strategy)) {
        return message_of(StrategyFault(job.strategy, death.words));
    }
    return localised(Text("The plugin {1} {2} while the AI \"{3}\" was thinking",
                          to_utf8(death.library.filename()), death.words, ai));
}

// One worker, and the thread that listens to it for as long as it lives.
class WorkerSession {
public:
    WorkerSession() : m_listener([this] { listen(); }) {}
    WorkerSession(const WorkerSession&) = delete;
    WorkerSession& operator=(const WorkerSession&) = delete;

    ~WorkerSession() {
        take_search();
        m_worker.hang_up();
        m_listener.join();
    }

    // False if the worker has died since its last search.
    bool start(const SearchJob& job, const RunListener& listener) {
        const Message order = order_for(job);
        {
            const std::scoped_lock lock(m_mutex);
            if (m_has_ended) {
                return false;
            }
            m_search = std::make_shared<Search>(Search{job, listener});
        }
        m_worker.send(order);
        return true;
    }

    void request_stop() { m_worker.send(Message(MessageKind::stop)); }

    // Gives the strategies a moment to put their things away.
    void dismiss() {
        m_worker.dismiss();
        std::unique_lock lock(m_mutex);
        m_ended.wait_for(lock, std::chrono::milliseconds(250), [this] { return m_has_ended; });
    }

private:
    struct Search {
        SearchJob job;
        RunListener listener;
    };

    void listen() {
        std::string error;
        try {
            m_worker.await_ready();
            while (std::optional<Message> message = m_worker.receive()) {
                hear(*message);
            }
        } catch (const GarbledMessage&) {
            if (const auto search = current_search()) {
                error = message_of(StrategyFault(search->job.strategy, "damaged its process"));
            }
        } catch (const std::exception& failure) {
            error = message_of(failure);
        }
        const WorkerDeath death = m_worker.finish();
        std::unique_lock lock(m_mutex);
        m_has_ended = true;
        m_ended.notify_all();
        const std::shared_ptr<Search> search = std::exchange(m_search, nullptr);
        lock.unlock();
        if (search) {
            search->listener.on_end(error.empty() ? blame_for(death, search->job) : error);
        }
    }

    // The worker has checked each report, but a strategy can spoil the worker.
    void hear(Message& message) {
        if (message.kind() == MessageKind::ended) {
            const auto error = message.take<std::string>();
            if (const auto search = take_search()) {
                search->listener.on_end(error);
            }
        } else if (const auto search = current_search()) {
            if (message.kind() != MessageKind::report) {
                throw GarbledMessage();
            }
            const SearchJob& job = search->job;
            const auto report = message.take<Report>();
            const Position position = Position::parse(job.game.table(), job.position);
            check_report(job.strategy, position,
                         job.request.moves.empty() ? position.legal_moves() : job.request.moves,
                         report);
            search->listener.on_report(report);
        }
    }

    std::shared_ptr<Search> current_search() {
        const std::scoped_lock lock(m_mutex);
        return m_search;
    }

    std::shared_ptr<Search> take_search() {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_search, nullptr);
    }

    WorkerProcess m_worker;
    std::mutex m_mutex;
    std::condition_variable m_ended;
    std::shared_ptr<Search> m_search;
    bool m_has_ended = false;
    std::thread m_listener;
};

class WorkerRunner final : public SearchRunner {
public:
    ~WorkerRunner() override {
        if (m_session) {
            m_session->dismiss();
        }
    }

    void start(const SearchJob& job, RunListener listener) override {
        if ((!m_session || !m_session->start(job, listener)) &&
            !m_session.emplace().start(job, listener)) {
            throw Error("The process that runs the AIs ended as soon as it started");
        }
    }

    void request_stop() override {
        if (m_session) {
            m_session->request_stop();
        }
    }

    void abandon() override { m_session.reset(); }

private:
    std::optional<WorkerSession> m_session;
};

} // namespace

std::unique_ptr<SearchRunner> make_worker_runner() {
    return std::make_unique<WorkerRunner>();
}

std::unique_ptr<SearchRunner> make_default_runner() {
    if (has_worker()) {
        return make_worker_runner();
    }
    write_log(KS_LOG_INFO, "There is no worker, so AIs run in this process");
    return make_thread_runner();
}

} // namespace kansosen
