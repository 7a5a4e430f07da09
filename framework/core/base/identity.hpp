// What makes each game unique: an id, a seed and a time.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace kansosen {

std::string new_uuid();
std::string uuid_from(std::string_view content); // The same for the same content.
bool is_uuid(std::string_view text);

std::uint64_t random_seed();

// Milliseconds since 1970 UTC.
std::int64_t now_ms();

// "2026-12-25".
std::string utc_date(std::int64_t time_ms);

} // namespace kansosen
