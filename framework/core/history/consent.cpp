#include "core/history/consent.hpp"

#include "core/base/identity.hpp"
#include "core/base/unicode.hpp"

#include <kansosen/sdk/error.hpp>

namespace kansosen {
namespace {

constexpr const char* server_key = "sharing/server";
constexpr const char* period_key = "sharing/period";
constexpr const char* last_server_key = "sharing/last-server";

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

Consent consent_in(const Preferences::Values& preferences) {
    const auto get = [&](const char* key, const std::string& otherwise) {
        const auto found = preferences.find(key);
        return found != preferences.end() ? found->second : otherwise;
    };
    const std::string server = get(server_key, "");
    return {server, server.empty() ? "" : get(period_key, "first"),
            server.empty() ? get(last_server_key, "") : server};
}

void start_sharing(Preferences& preferences, std::string_view typed_address) {
    Preferences::Values changes{{server_key, server_address(typed_address)}};
    if (preferences.get(server_key).empty()) {
        changes[period_key] = new_uuid();
    }
    preferences.set(changes);
}

// The new period voids the marks even if another copy of the program puts the server back.
void stop_sharing(Preferences& preferences) {
    preferences.set({{server_key, ""},
                     {period_key, new_uuid()},
                     {last_server_key, consent_in(preferences.values()).last_server}});
}

} // namespace kansosen
