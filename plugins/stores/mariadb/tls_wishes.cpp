#include "tls_wishes.hpp"

#include "reading/cursor.hpp"

#include <array>
#include <fstream>

namespace kansosen::mariadb {
namespace {

void take_option(std::string_view line, TlsWishes& wishes) {
    constexpr std::array refusals{"", "0", "off", "false", "no", "disabled", "preferred"};
    std::string text = lower_case(line.substr(0, line.find('#')));
    std::erase_if(text,
                  [](char symbol) { return is_blank(symbol) || symbol == '"' || symbol == '\''; });
    std::ranges::replace(text, '_', '-');
    Cursor cursor(text);
    cursor.skip("--");
    cursor.skip("loose-");
    cursor.skip("enable-");
    const std::string_view key = cursor.take(cursor.rest().find('='));
    const std::string_view value = cursor.skip("=") ? cursor.rest() : "1";
    if ((key.starts_with("ssl") || key.starts_with("tls")) && !is_one_of(value, refusals)) {
        wishes.encrypts = true;
        wishes.verifies =
            wishes.verifies || key == "ssl-verify-server-cert" || value.starts_with("verify");
    }
}

void read_wishes(const std::filesystem::path& file, int depth, TlsWishes& wishes) {
    constexpr int deepest = 10;
    constexpr std::array server_groups{"[mysqld", "[mariadbd", "[mariadb]", "[mariadb-1",
                                       "[server", "[galera",   "[embedded", "[sst"};
    bool is_for_servers = false;
    std::ifstream stream(file);
    for (std::string whole; depth < deepest && std::getline(stream, whole);) {
        Cursor line(whole);
        line.skip_space();
        if (line.skip("!includedir")) {
            std::error_code unreadable;
            for (const auto& entry :
                 std::filesystem::directory_iterator(without_blanks(line.rest()), unreadable)) {
                if (entry.path().extension() == ".cnf") {
                    read_wishes(entry.path(), depth + 1, wishes);
                }
            }
        } else if (line.skip("!include")) {
            read_wishes(without_blanks(line.rest()), depth + 1, wishes);
        } else if (line.peek() == '[') {
            is_for_servers = std::ranges::any_of(server_groups,
                                                 [&](const char* name) { return line.skip(name); });
        } else if (!is_for_servers) {
            take_option(line.rest(), wishes);
        }
    }
}

} // namespace

TlsWishes tls_wishes_in(const std::filesystem::path& option_file) {
    TlsWishes wishes;
    read_wishes(option_file, 0, wishes);
    return wishes;
}

} // namespace kansosen::mariadb
