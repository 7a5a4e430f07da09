#include "core/base/identity.hpp"

#include <boost/uuid/random_generator.hpp>
#include <boost/uuid/uuid_io.hpp>

#include <algorithm>
#include <cctype>
#include <chrono>
#include <random>

namespace kansosen {

std::string new_uuid() {
    return boost::uuids::to_string(boost::uuids::random_generator()());
}

bool is_uuid(std::string_view text) {
    constexpr std::string_view pattern = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
    return std::ranges::equal(text, pattern, [](unsigned char given, char wanted) {
        return wanted == '-' ? given == '-' : std::isxdigit(given) != 0;
    });
}

std::uint64_t random_seed() {
    std::random_device device;
    return (std::uint64_t{device()} << 32U) | device();
}

std::int64_t now_ms() {
    const auto elapsed = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(elapsed).count();
}

} // namespace kansosen
