#include "core/sharing/outbox.hpp"

#include "core/base/identity.hpp"
#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/record/json_document.hpp"
#include "core/sharing/shared_result.hpp"

namespace kansosen {
namespace {

constexpr const char* sent_kind = "upload/sent";
constexpr const char* refused_kind = "upload/refused";

// Under an id of their own, so that they outlast a deleted game: its id, a space and the server.
constexpr const char* receipt_kind = "upload/receipt";
constexpr const char* withdrawal_kind = "upload/withdrawal";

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

Attachment receipt_for(const Upload& upload, const char* kind) {
    const std::string data = upload.id + " " + upload.server;
    return {.id = uuid_from(data), .kind = kind, .data = data};
}

std::vector<Attachment> marks(Results& results, const char* kind) {
    return results.attachments({.kind = kind});
}

// A game that was deleted meanwhile gets no mark.
void settle(Results& results, const std::string& id, const char* kind, const std::string& note) {
    for (const Result& result : results.list({.id = id}, {})) {
        results.attach({.id = id, .kind = kind, .order = result.finished_at, .data = note});
    }
    results.detach(id, to_share_kind);
}

} // namespace

std::optional<Upload> Outbox::next(Results& results) const {
    std::vector<Attachment> queue = marks(results, withdrawal_kind);
    std::ranges::move(marks(results, to_share_kind), std::back_inserter(queue));
    for (std::size_t tried = 0; tried < queue.size(); ++tried) {
        if (auto upload = upload_for(results, queue[(m_passed + tried) % queue.size()])) {
            return upload;
        }
    }
    return std::nullopt;
}

std::optional<Upload> Outbox::upload_for(Results& results, const Attachment& mark) const {
    if (mark.kind == withdrawal_kind) {
        const std::size_t space = mark.data.find(' ');
        return Upload{mark.data.substr(0, space), mark.data.substr(space + 1)};
    }
    const std::vector<Result> found = results.list({.id = mark.id}, {});
    if (found.empty() || m_consent.server.empty() || mark.data != m_consent.period) {
        results.detach(mark.id, to_share_kind);
        return std::nullopt;
    }
    Upload upload{mark.id, m_consent.server};
    try {
        upload.body = SharedResult::of(read_record(found.front().record)).json();
    } catch (const std::exception& failure) {
        settle(results, mark.id, refused_kind, message_of(failure));
        return std::nullopt;
    }
    // Before it goes, because it may arrive although no answer does.
    results.attach(receipt_for(upload, receipt_kind));
    return upload;
}

std::chrono::seconds Outbox::receive(Results& results, const Upload& upload, int status,
                                     std::string_view body) {
    const bool is_done =
        (status == 200 || status == 201) && answer_field(body, "id") == ascii_lower(upload.id);
    const std::string refusal =
        refuses_for_good(status) && !upload.is_withdrawal() ? answer_field(body, "error") : "";
    if (!is_done && refusal.empty()) {
        ++m_passed;
        return back_off(++m_failures);
    }
    m_failures = 0;
    if (upload.is_withdrawal()) {
        results.detach(upload.id, sent_kind);
        results.detach(receipt_for(upload, withdrawal_kind).id, withdrawal_kind);
    } else if (is_done) {
        settle(results, upload.id, sent_kind, upload.server);
    } else {
        settle(results, upload.id, refused_kind, excerpt(refusal, 300));
        results.detach(receipt_for(upload, receipt_kind).id, receipt_kind);
    }
    return {};
}

void Outbox::withdraw_all(Results& results) const {
    // Format 1 kept no receipts, and its marks name no server.
    for (const Attachment& sent : marks(results, sent_kind)) {
        if (sent.data.empty() && !m_consent.last_server.empty()) {
            results.attach(receipt_for({sent.id, m_consent.last_server}, withdrawal_kind));
        }
    }
    for (Attachment& receipt : marks(results, receipt_kind)) {
        receipt.kind = withdrawal_kind;
        results.attach(receipt);
        results.detach(receipt.id, receipt_kind);
    }
}

Outbox::Counts Outbox::counts(Results& results) const {
    const std::vector<Attachment> refusals = marks(results, refused_kind);
    Counts counts{.sent = marks(results, sent_kind).size(),
                  .refused = refusals.size(),
                  .waiting = static_cast<std::size_t>(std::ranges::count(
                      marks(results, to_share_kind), m_consent.period, &Attachment::data)),
                  .withdrawing = marks(results, withdrawal_kind).size(),
                  .last_refusal = refusals.empty() ? "" : refusals.back().data};
    counts.can_withdraw =
        (counts.sent > counts.withdrawing && !m_consent.last_server.empty()) ||
        !results.attachments({.kind = receipt_kind, .page = {.limit = 1}}).empty();
    return counts;
}

} // namespace kansosen
