#include "core/sharing/outbox.hpp"

#include "core/base/identity.hpp"
#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/record/json_document.hpp"
#include "core/sharing/shared_result.hpp"

#include <set>

namespace kansosen {
namespace {

constexpr const char* server_key = "sharing/server";
constexpr const char* since_key = "sharing/since";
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

std::string server_address(std::string_view typed) {
    constexpr std::size_t longest = 500;
    const std::string text(trimmed(plain_text(typed.substr(0, 4 * longest))));
    const std::size_t scheme_end = text.find("://");
    const std::string scheme =
        scheme_end != std::string::npos ? ascii_lower(text.substr(0, scheme_end)) : "";
    std::string rest = text.substr(scheme_end != std::string::npos ? scheme_end + 3 : 0);
    rest.erase(rest.find_last_not_of('/') + 1);
    const std::string host = ascii_lower(rest.substr(0, rest.find('/')));
    if ((!scheme.empty() && scheme != "http" && scheme != "https") || host.empty() ||
        host[0] == ':' || text.size() > longest ||
        rest.find_first_of(" \t\n\"<>\\@?#") != std::string::npos) {
        throw InvalidInput("That is not a server's address. Write it as https://example.org");
    }
    const std::string name = host.substr(0, host.ends_with(']') ? host.size() : host.rfind(':'));
    const bool is_here = name == "localhost" || name == "127.0.0.1" || name == "[::1]";
    return (!scheme.empty() ? scheme
            : is_here       ? "http"
                            : "https") +
           "://" + host + rest.substr(host.size());
}

std::string Outbox::server() const {
    return m_workspace.preferences().get(server_key);
}

void Outbox::turn_on(std::string_view typed_address, std::int64_t now) {
    Preferences::Values changes{{server_key, server_address(typed_address)}};
    if (server().empty()) {
        changes[since_key] = std::to_string(now);
    }
    m_workspace.preferences().set(changes);
    m_failures = 0;
}

void Outbox::turn_off() {
    m_workspace.preferences().set(server_key, "");
    m_queue.clear();
}

std::optional<Upload> Outbox::next() {
    if (server().empty()) {
        return std::nullopt;
    }
    if (m_queue.empty()) {
        refill();
    }
    // A game that was deleted meanwhile is not found.
    for (; !m_queue.empty(); m_queue.pop_front()) {
        for (const Result& result : m_workspace.results().list({.id = m_queue.front()}, {})) {
            Upload upload{result.id, result.finished_at};
            try {
                upload.body = SharedResult::of(read_record(result.record)).json();
                return upload;
            } catch (const std::exception& failure) {
                mark(upload, refused_kind, message_of(failure));
            }
        }
    }
    return std::nullopt;
}

std::chrono::seconds Outbox::receive(const Upload& upload, int status, std::string_view body) {
    const bool is_taken =
        (status == 200 || status == 201) && answer_field(body, "id") == ascii_lower(upload.id);
    const std::string refusal = refuses_for_good(status) ? answer_field(body, "error") : "";
    const bool was_queued = std::erase(m_queue, upload.id) > 0;
    if (is_taken || !refusal.empty()) {
        mark(upload, is_taken ? sent_kind : refused_kind, is_taken ? "" : excerpt(refusal, 300));
        m_failures = 0;
        return {};
    }
    // To the back, in case it is this game that the server fails on.
    if (was_queued) {
        refill();
        std::erase(m_queue, upload.id);
        m_queue.push_back(upload.id);
    }
    return back_off(++m_failures);
}

Outbox::Counts Outbox::counts() {
    if (server().empty()) {
        return {};
    }
    const std::vector<Attachment> refusals = marks(refused_kind);
    Counts counts{.sent = marks(sent_kind).size(),
                  .refused = refusals.size(),
                  .last_refusal = refusals.empty() ? "" : refusals.back().data};
    for (const Total& total : m_workspace.results().totals(shareable(), 0)) {
        const auto games = static_cast<std::size_t>(total.wins + total.draws + total.losses);
        counts.waiting = games - std::min(games, counts.sent + counts.refused);
    }
    return counts;
}

Filter Outbox::shareable() const {
    // If the time is damaged, nothing is sent that the user may not have agreed to.
    std::int64_t since = INT64_MAX;
    const std::string text = m_workspace.preferences().get(since_key);
    std::from_chars(text.data(), text.data() + text.size(), since);
    return {.mode = KS_MODE_AGAINST_AI, .assistance = KS_UNASSISTED, .since = since};
}

std::vector<Attachment> Outbox::marks(const char* kind) {
    return m_workspace.results().attachments({.kind = kind, .min_order = shareable().since});
}

// Adds to the queue's end. Those that wait are nearly always the newest, so few pages are read.
void Outbox::refill() {
    constexpr std::uint64_t page_size = 100;
    const std::size_t waiting = counts().waiting;
    if (waiting <= m_queue.size()) {
        return;
    }
    std::set<std::string> known(m_queue.begin(), m_queue.end());
    for (const char* kind : {sent_kind, refused_kind}) {
        for (const Attachment& done : marks(kind)) {
            known.insert(done.id);
        }
    }
    for (Page page{0, page_size}; m_queue.size() < waiting; page.offset += page_size) {
        const std::vector<Result> results = m_workspace.results().list(shareable(), page);
        for (const Result& result : results) {
            if (!known.contains(result.id)) {
                m_queue.push_back(result.id);
            }
        }
        if (results.size() < page_size) {
            return;
        }
    }
}

void Outbox::mark(const Upload& upload, const char* kind, const std::string& note) {
    // A mark without its result would be counted in place of a game that waits.
    if (!m_workspace.results().list({.id = upload.id}, {}).empty()) {
        m_workspace.results().attach(
            {.id = upload.id, .kind = kind, .order = upload.finished_at, .data = note});
    }
}

} // namespace kansosen
