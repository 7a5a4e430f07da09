#include "core/sharing/outbox.hpp"

#include "core/base/identity.hpp"
#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/record/json_document.hpp"
#include "core/sharing/shared_result.hpp"

#include <set>

namespace kansosen {
namespace {

constexpr const char* sent_kind = "upload/sent";
constexpr const char* refused_kind = "upload/refused";

// Empty unless the body is our server's JSON, and not the page of a proxy or a hotel's network.
std::string answer_field(std::string_view body, const char* key) {
    try {
        return text_field(parse_within_limits(body), key);
    } catch (const InvalidInput&) {
        return {};
    }
}

// Other refusals are about the address or the way there, and not about the game.
bool refuses_for_good(int status) {
    return status == 400 || status == 409 || status == 413 || status == 422;
}

// Doubles up to a quarter of an hour, and is spread so that players do not all return at once.
std::chrono::seconds back_off(unsigned failures) {
    const std::uint64_t longest =
        std::min<std::uint64_t>(std::uint64_t{1} << std::min(failures, 10U), 900);
    return std::chrono::seconds(longest / 2 + random_seed() % (longest / 2 + 1));
}

} // namespace

std::optional<Upload> Outbox::next(Results& results) {
    if (m_consent.server.empty()) {
        return std::nullopt;
    }
    if (m_queue.empty()) {
        refill(results);
    }
    // A game that was deleted meanwhile is not found.
    for (; !m_queue.empty(); m_queue.pop_front()) {
        for (const Result& result : results.list({.id = m_queue.front()}, {})) {
            Upload upload{result.id, result.finished_at};
            try {
                upload.body = SharedResult::of(read_record(result.record)).json();
                return upload;
            } catch (const std::exception& failure) {
                mark(results, upload, refused_kind, message_of(failure));
            }
        }
    }
    return std::nullopt;
}

std::chrono::seconds Outbox::receive(Results& results, const Upload& upload, int status,
                                     std::string_view body) {
    const bool is_taken =
        (status == 200 || status == 201) && answer_field(body, "id") == ascii_lower(upload.id);
    const std::string refusal = refuses_for_good(status) ? answer_field(body, "error") : "";
    const bool was_queued = std::erase(m_queue, upload.id) > 0;
    if (is_taken || !refusal.empty()) {
        mark(results, upload, is_taken ? sent_kind : refused_kind,
             is_taken ? "" : excerpt(refusal, 300));
        m_failures = 0;
        return {};
    }
    // To the back, in case it is this game that the server fails on.
    if (was_queued) {
        refill(results);
        std::erase(m_queue, upload.id);
        m_queue.push_back(upload.id);
    }
    return back_off(++m_failures);
}

Outbox::Counts Outbox::counts(Results& results) {
    if (m_consent.server.empty()) {
        return {};
    }
    const std::vector<Attachment> refusals = marks(results, refused_kind);
    Counts counts{.sent = marks(results, sent_kind).size(),
                  .refused = refusals.size(),
                  .last_refusal = refusals.empty() ? "" : refusals.back().data};
    for (const Total& total : results.totals(shareable(), 0)) {
        const auto games = static_cast<std::size_t>(total.wins + total.draws + total.losses);
        counts.waiting = games - std::min(games, counts.sent + counts.refused);
    }
    return counts;
}

Filter Outbox::shareable() const {
    return {.mode = KS_MODE_AGAINST_AI, .assistance = KS_UNASSISTED, .since = m_consent.since};
}

std::vector<Attachment> Outbox::marks(Results& results, const char* kind) {
    return results.attachments({.kind = kind, .min_order = shareable().since});
}

// Adds to the queue's end. Those that wait are nearly always the newest, so few pages are read.
void Outbox::refill(Results& results) {
    constexpr std::uint64_t page_size = 100;
    const std::size_t waiting = counts(results).waiting;
    if (waiting <= m_queue.size()) {
        return;
    }
    std::set<std::string> known(m_queue.begin(), m_queue.end());
    for (const char* kind : {sent_kind, refused_kind}) {
        for (const Attachment& done : marks(results, kind)) {
            known.insert(done.id);
        }
    }
    for (Page page{0, page_size}; m_queue.size() < waiting; page.offset += page_size) {
        const std::vector<Result> found = results.list(shareable(), page);
        for (const Result& result : found) {
            if (!known.contains(result.id)) {
                m_queue.push_back(result.id);
            }
        }
        if (found.size() < page_size) {
            return;
        }
    }
}

void Outbox::mark(Results& results, const Upload& upload, const char* kind,
                  const std::string& note) {
    // A mark without its result would be counted in place of a game that waits.
    if (!results.list({.id = upload.id}, {}).empty()) {
        results.attach({.id = upload.id, .kind = kind, .order = upload.finished_at, .data = note});
    }
}

} // namespace kansosen
