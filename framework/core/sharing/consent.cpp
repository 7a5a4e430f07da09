#include "core/sharing/consent.hpp"

#include "core/base/unicode.hpp"

#include <kansosen/sdk/error.hpp>

#include <charconv>

namespace kansosen {
namespace {

constexpr const char* server_key = "sharing/server";
constexpr const char* since_key = "sharing/since";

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

Consent consent_in(const Preferences& preferences) {
    Consent consent{.server = preferences.get(server_key)};
    // If the time is damaged, nothing is sent that the user may not have agreed to.
    const std::string since = preferences.get(since_key);
    std::from_chars(since.data(), since.data() + since.size(), consent.since);
    return consent;
}

void start_sharing(Preferences& preferences, std::string_view typed_address, std::int64_t now) {
    Preferences::Values changes{{server_key, server_address(typed_address)}};
    if (preferences.get(server_key).empty()) {
        changes[since_key] = std::to_string(now);
    }
    preferences.set(changes);
}

void stop_sharing(Preferences& preferences) {
    preferences.set(server_key, "");
}

} // namespace kansosen
