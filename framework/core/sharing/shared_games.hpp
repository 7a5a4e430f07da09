// The games that a stats server keeps: each once, however often and under whatever id it comes.
#pragma once

#include "core/sharing/known_ais.hpp"
#include "core/storage/results.hpp"

#include <mutex>

namespace kansosen {

// Any thread. Anything may throw Error for a store that fails.
class SharedGames {
public:
    explicit SharedGames(const KnownAis& known) : m_known(known) {}

    // For a result from SharedResult::verified(). A repeat is KS_APPEND_KNOWN, and is not stored.
    ks_append_answer add(Results& store, const Result& result);

    // Each gives how many it removed.
    std::size_t remove(Results& store, const Filter& filter) const;
    // For games that were stored before repeats were noticed. The newest of each stays.
    std::size_t remove_repeats(Results& store) const;

private:
    [[nodiscard]] std::string fingerprint_of(const Result& result) const;

    const KnownAis& m_known;
    std::array<std::mutex, 256> m_turns; // So that copies of one game are added one at a time.
};

} // namespace kansosen
