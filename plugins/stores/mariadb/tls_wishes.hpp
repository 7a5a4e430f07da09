// What an option file asks of TLS. Connector/C passes over "ssl", "ssl-mode" and values such as
// "true" without a word, and then connects in plain text.
#pragma once

#include <filesystem>

namespace kansosen::mariadb {

struct TlsWishes {
    bool encrypts = false;
    bool verifies = false; // The server's certificate.
};

// From every group but the servers' own, and from the files that it includes.
TlsWishes tls_wishes_in(const std::filesystem::path& option_file);

} // namespace kansosen::mariadb
