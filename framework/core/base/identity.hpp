// What makes each game unique: an id, a seed and a time.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace kansosen {

std::string new_uuid();
bool is_uuid(std::string_view text);

std::uint64_t random_seed();

// Milliseconds since 1970 UTC.
std::int64_t now_ms();

} // namespace kansosen
