#include "core/sharing/shared_games.hpp"

#include "core/base/identity.hpp"
#include "core/base/unicode.hpp"
#include "core/sharing/shared_result.hpp"

namespace kansosen {
namespace {

// Under a fingerprint, with the id of the result that has it.
constexpr const char* counted_kind = "counted";
constexpr std::uint64_t results_at_once = 1000;

bool is_stored(Results& store, const std::string& id) {
    return !store.list({.id = id}, {}).empty();
}

// The mark is written before its result, so one without a result means nothing.
std::optional<std::string> id_counted_as(Results& store, const std::string& fingerprint) {
    const std::vector<Attachment> marks =
        store.attachments({.kind = counted_kind, .id = fingerprint});
    return !marks.empty() && is_stored(store, marks.front().data)
               ? std::optional(marks.front().data)
               : std::nullopt;
}

} // namespace

// Whatever a sender can vary without playing another game is left out.
std::string SharedGames::fingerprint_of(const Result& result) const {
    const SharedResult shared = SharedResult::parse(result.record);
    const bool is_known = m_known.has(result.ai, result.level);
    return uuid_from(
        join({result.game, shared.start, join(shared.moves, " "), std::to_string(result.seat),
              is_known ? result.ai : "", is_known ? std::to_string(result.level) : ""},
             "\n"));
}

ks_append_answer SharedGames::add(Results& store, const Result& result) {
    const std::string fingerprint = fingerprint_of(result);
    const std::scoped_lock turn(m_turns.at(std::hash<std::string>()(fingerprint) % m_turns.size()));
    if (!is_stored(store, result.id)) {
        if (id_counted_as(store, fingerprint)) {
            return KS_APPEND_KNOWN;
        }
        store.attach({.id = fingerprint, .kind = counted_kind, .data = result.id});
    }
    return store.append(result);
}

std::size_t SharedGames::remove(Results& store, const Filter& filter) const {
    for (std::size_t count = 0; true;) {
        const std::vector<Result> page = store.list(filter, {.limit = results_at_once});
        for (const Result& result : page) {
            const std::string fingerprint = fingerprint_of(result);
            const bool is_counted_one = id_counted_as(store, fingerprint) == result.id;
            store.remove(result.id);
            if (is_counted_one) {
                store.remove(fingerprint);
            }
        }
        count += page.size();
        if (page.size() < results_at_once) {
            return count;
        }
    }
}

std::size_t SharedGames::remove_repeats(Results& store) const {
    std::size_t count = 0;
    for (Page page{.limit = results_at_once}; true;) {
        const std::vector<Result> results = store.list({}, page);
        for (const Result& result : results) {
            const std::string fingerprint = fingerprint_of(result);
            const std::optional<std::string> counted = id_counted_as(store, fingerprint);
            if (counted && counted != result.id) {
                store.remove(result.id);
                ++count;
                continue;
            }
            if (!counted) {
                store.attach({.id = fingerprint, .kind = counted_kind, .data = result.id});
            }
            ++page.offset;
        }
        if (results.size() < results_at_once) {
            return count;
        }
    }
}

} // namespace kansosen
