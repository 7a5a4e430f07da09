// Which results are still to be shared, and what a server's answers mean. It never touches the
// network. The local store is the queue, so a result waits through any crash or time offline.
#pragma once

#include "core/workspace/workspace.hpp"

#include <chrono>
#include <deque>

namespace kansosen {

// "https://example.org/stats" from an address as people type it: without a scheme it is https,
// unless it is on this device. Throws InvalidInput.
std::string server_address(std::string_view typed);

struct Upload {
    std::string id{};
    std::int64_t finished_at = 0;
    std::string body{};
};

// Anything may throw Error for a store that fails.
class Outbox {
public:
    struct Counts {
        std::size_t sent = 0;
        std::size_t refused = 0;
        std::size_t waiting = 0;
        std::string last_refusal{};
    };

    explicit Outbox(Workspace& workspace) : m_workspace(workspace) {}

    // Empty while sharing is off.
    [[nodiscard]] std::string server() const;

    // Games that finish from `now` on are shared. Moving to another server keeps those that wait.
    void turn_on(std::string_view typed_address, std::int64_t now);
    void turn_off();

    // The same one until it is answered.
    std::optional<Upload> next();

    // `status` is 0 if no answer came. Gives how long to wait before the next upload.
    std::chrono::seconds receive(const Upload& upload, int status, std::string_view body);

    [[nodiscard]] Counts counts();

private:
    [[nodiscard]] Filter shareable() const;
    [[nodiscard]] std::vector<Attachment> marks(const char* kind);
    void refill();
    void mark(const Upload& upload, const char* kind, const std::string& note);

    Workspace& m_workspace;
    std::deque<std::string> m_queue; // Ids.
    unsigned m_failures = 0;         // In a row.
};

} // namespace kansosen
