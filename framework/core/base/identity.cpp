#include "core/base/identity.hpp"

#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/nil_generator.hpp>
#include <boost/uuid/random_generator.hpp>
#include <boost/uuid/uuid_io.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <chrono>
#include <random>

namespace kansosen {

std::string new_uuid() {
    return boost::uuids::to_string(boost::uuids::random_generator()());
}

std::string uuid_from(std::string_view content) {
    const boost::uuids::name_generator_sha1 generate(boost::uuids::nil_uuid());
    return boost::uuids::to_string(generate(content.data(), content.size()));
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

std::string utc_date(std::int64_t time_ms) {
    using namespace std::chrono;
    const year_month_day date(floor<days>(sys_time<milliseconds>(milliseconds(time_ms))));
    return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                       unsigned{date.day()});
}

} // namespace kansosen
