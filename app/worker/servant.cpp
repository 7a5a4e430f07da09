#include "worker/servant.hpp"

#include "core/base/event_queue.hpp"
#include "core/base/language.hpp"
#include "core/conformance/validation/check_plan.hpp"
#include "core/loading/library_loader.hpp"
#include "core/plugins/registry.hpp"
#include "core/search/search_job.hpp"

#include <atomic>
#include <thread>

namespace kansosen::worker {
namespace {

class Servant {
public:
    explicit Servant(Channel& channel) : m_channel(channel) {}

    void run() {
        std::thread listener([this] { listen(); });
        m_orders.run_until([this] { return m_is_dismissed; });
        listener.join();
    }

private:
    // The host sends an order only after the last has ended, so a stop is always for the latest.
    void listen() {
        const Dispatcher dispatch = m_orders.dispatcher();
        while (m_channel.fill()) {
            while (std::optional<Message> order = m_channel.take()) {
                m_should_stop = order->kind() == MessageKind::stop;
                if (order->kind() != MessageKind::stop) {
                    dispatch([this, message = std::move(*order)]() mutable { answer(message); });
                }
            }
        }
        m_should_stop = true;
        dispatch([this] { m_is_dismissed = true; });
    }

    void answer(Message& order) {
        std::string error;
        try {
            carry_out(order);
        } catch (const std::exception& failure) {
            error = message_of(failure);
            if (error.empty()) {
                error = localised("It failed without saying why");
            }
        }
        m_channel.send(Message(MessageKind::ended, error));
    }

    void carry_out(Message& order) {
        if (order.kind() == MessageKind::search) {
            search(order.take<SearchOrder>());
        } else if (order.kind() == MessageKind::probe) {
            const auto path = order.take<Path>();
            set_language(order.take<std::string>());
            m_channel.send(Message(MessageKind::description, describe_library(load_library(path))));
        } else {
            validate(order.kind(), order.take<CheckOrder>());
        }
    }

    void search(const SearchOrder& order) {
        set_language(order.language);
        m_searchers.search({plugins_in(order.game_library).game(order.game),
                            plugins_in(order.strategy_library).strategy(order.strategy),
                            order.options, order.position, order.request, order.is_fresh},
                           {.should_stop = [this] { return m_should_stop.load(); },
                            .on_report =
                                [this](const Report& report) {
                                    m_channel.send(Message(MessageKind::report, report));
                                }});
    }

    void validate(MessageKind task, const CheckOrder& order) {
        set_language(order.language);
        if (task == MessageKind::plan) {
            m_channel.send(Message(MessageKind::checks, plan_checks(order)));
            return;
        }
        run_planned_check(order, [this](const std::string& step) {
            m_channel.send(Message(MessageKind::step, step));
        });
    }

    // Kept apart, because over its life the host may use two libraries that share an id.
    const Registry& plugins_in(const LibraryAddress& address) {
        if (!m_libraries.contains(address.path)) {
            try {
                const Library library = load_library(address.path, address.edition);
                m_libraries[address.path].add(library);
            } catch (const Error& failure) {
                throw Error(Text("The plugin {1} cannot be used. {2}",
                                 to_utf8(address.path.filename()), failure.cause()));
            }
        }
        return m_libraries.at(address.path);
    }

    Channel& m_channel;
    EventQueue m_orders;
    std::atomic<bool> m_should_stop = false;
    bool m_is_dismissed = false;
    std::map<Path, Registry> m_libraries;
    SearcherCache m_searchers;
};

} // namespace

void serve(Channel& channel) {
    channel.send(Message(MessageKind::ready));
    Servant(channel).run();
}

} // namespace kansosen::worker
