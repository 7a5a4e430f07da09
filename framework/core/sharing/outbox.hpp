// Which results are still to be shared or taken back, and what a server's answers mean. It never
// touches the network. The local store is the queue, so it lasts through any crash or time offline.
#pragma once

#include "core/history/consent.hpp"
#include "core/storage/results.hpp"

#include <chrono>

namespace kansosen {

// A game to post, or without a body one to take back.
struct Upload {
    std::string id{};
    std::string server{};
    std::string body{};

    [[nodiscard]] bool is_withdrawal() const { return body.empty(); }
    [[nodiscard]] std::string url() const {
        return server + "/v1/results" + (is_withdrawal() ? "/" + id : "");
    }
};

// For the store's thread. Anything may throw Error for a store that fails.
class Outbox {
public:
    struct Counts {
        std::size_t sent = 0;
        std::size_t refused = 0;
        std::size_t waiting = 0;
        std::size_t withdrawing = 0;
        bool can_withdraw = false;
        std::string last_refusal{};
    };

    explicit Outbox(Consent consent) : m_consent(std::move(consent)) {}

    [[nodiscard]] const Consent& consent() const { return m_consent; } // Any thread.

    // The same one until it is answered. Withdrawals go on while sharing is off.
    std::optional<Upload> next(Results& results) const;

    // `status` is 0 if no answer came. Gives how long to wait before the next upload.
    std::chrono::seconds receive(Results& results, const Upload& upload, int status,
                                 std::string_view body);

    // Queues every game that may have reached a server to be taken back, deleted ones too.
    void withdraw_all(Results& results) const;

    [[nodiscard]] Counts counts(Results& results) const;

private:
    [[nodiscard]] std::optional<Upload> upload_for(Results& results, const Attachment& mark) const;

    Consent m_consent;
    unsigned m_failures = 0;  // In a row.
    std::size_t m_passed = 0; // How many are passed over, in case the server fails on just those.
};

} // namespace kansosen
