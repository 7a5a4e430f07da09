// Whether the player shares results, with which server, and since when.
#pragma once

#include "core/storage/preferences.hpp"

namespace kansosen {

struct Consent {
    std::string server{}; // Empty while sharing is off.
    // Games that finish from then on are shared. In ms since 1970 UTC.
    std::int64_t since = INT64_MAX;

    bool operator==(const Consent&) const = default;
};

// "https://example.org/stats" from an address as people type it: without a scheme it is https,
// unless it is on this device. Throws InvalidInput.
std::string server_address(std::string_view typed);

Consent consent_in(const Preferences& preferences);

// Moving to another server keeps the games that wait. Throws InvalidInput for a bad address.
void start_sharing(Preferences& preferences, std::string_view typed_address, std::int64_t now);
void stop_sharing(Preferences& preferences);

} // namespace kansosen
