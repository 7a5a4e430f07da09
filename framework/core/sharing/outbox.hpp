// Which results are still to be shared, and what a server's answers mean. It never touches the
// network. The local store is the queue, so a result waits through any crash or time offline.
#pragma once

#include "core/sharing/consent.hpp"
#include "core/storage/results.hpp"

#include <chrono>
#include <deque>

namespace kansosen {

struct Upload {
    std::string id{};
    std::int64_t finished_at = 0;
    std::string body{};
};

// For the store's thread. Anything may throw Error for a store that fails.
class Outbox {
public:
    struct Counts {
        std::size_t sent = 0;
        std::size_t refused = 0;
        std::size_t waiting = 0;
        std::string last_refusal{};
    };

    explicit Outbox(Consent consent) : m_consent(std::move(consent)) {}

    [[nodiscard]] const Consent& consent() const { return m_consent; } // Any thread.

    // The same one until it is answered.
    std::optional<Upload> next(Results& results);

    // `status` is 0 if no answer came. Gives how long to wait before the next upload.
    std::chrono::seconds receive(Results& results, const Upload& upload, int status,
                                 std::string_view body);

    [[nodiscard]] Counts counts(Results& results);

private:
    [[nodiscard]] Filter shareable() const;
    [[nodiscard]] std::vector<Attachment> marks(Results& results, const char* kind);
    void refill(Results& results);
    static void mark(Results& results, const Upload& upload, const char* kind,
                     const std::string& note);

    Consent m_consent;
    std::deque<std::string> m_queue; // Ids.
    unsigned m_failures = 0;         // In a row.
};

} // namespace kansosen
