// Whether the player shares results, and which games that covers. No clock has a say: a game is
// marked as it finishes, and the mark holds until sharing is turned off.
#pragma once

#include "core/storage/preferences.hpp"

namespace kansosen {

// The kind of the attachment that marks a result. Its data is the period.
inline constexpr const char* to_share_kind = "upload/waiting";

struct Consent {
    std::string server{}; // Empty while sharing is off.
    std::string period{}; // Another each time that sharing is turned on. Empty while it is off.
    std::string last_server{}; // The one in use, or else the one before.

    bool operator==(const Consent&) const = default;
};

// "https://example.org/stats" from an address as people type it: without a scheme it is https,
// unless it is on this device. Throws InvalidInput.
std::string server_address(std::string_view typed);

Consent consent_in(const Preferences::Values& preferences);

// Moving to another server keeps the games that wait. Throws InvalidInput for a bad address.
void start_sharing(Preferences& preferences, std::string_view typed_address);
void stop_sharing(Preferences& preferences);

} // namespace kansosen
