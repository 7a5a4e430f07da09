#include "reading/links.hpp"

#include "reading/cursor.hpp"

#include <array>
#include <charconv>

namespace kansosen {
namespace {

// Latin, Greek and Cyrillic letters count too, by their bytes in UTF-8.
bool is_in_domain(char symbol) {
    return is_alphanumeric(symbol) || symbol == '.' || symbol == '-' ||
           (static_cast<unsigned char>(symbol) >= 0x80 &&
            static_cast<unsigned char>(symbol) < 0xE0);
}

bool may_start_domain(char symbol) {
    return is_alphanumeric(symbol) || symbol == '\xC3'; // Or a Latin letter with an accent.
}

bool is_in_link(char symbol) {
    return symbol > ' ' && symbol <= '~' &&
           std::string_view(",\"<>()[]").find(symbol) == std::string_view::npos;
}

std::string unescaped(std::string_view text) {
    constexpr int hexadecimal = 16;
    std::string result;
    for (; !text.empty(); text.remove_prefix(1)) {
        unsigned code = 0;
        const char* digits = text.data() + 1;
        if (text.front() == '%' && text.size() >= 3 &&
            std::from_chars(digits, digits + 2, code, hexadecimal).ptr == digits + 2 &&
            code >= ' ' && code <= '~') {
            result += static_cast<char>(code);
            text.remove_prefix(2);
        } else {
            result += text.front() == '+' ? ' ' : text.front();
        }
    }
    return result;
}

} // namespace

std::size_t link_length(std::string_view text) {
    constexpr std::size_t longest_domain = 253;
    Cursor cursor(text);
    const std::string_view start =
        cursor.take(may_start_domain(cursor.peek())
                        ? Cursor(text.substr(0, longest_domain)).take_while(is_in_domain).size()
                        : 0);
    const std::size_t dot = start.rfind('.');
    const bool is_domain = dot != std::string_view::npos && start.size() - dot > 2 &&
                           std::ranges::all_of(start.substr(dot + 1), is_letter);
    const bool is_link = (!start.empty() && cursor.rest().starts_with("://")) ||
                         (is_domain && (cursor.peek() == '/' || cursor.peek() == '?'));
    return is_link ? start.size() + cursor.take_while(is_in_link).size() : 0;
}

std::vector<std::string_view> links_in(std::string_view line) {
    std::vector<std::string_view> links;
    for (Cursor cursor(line.find_first_of("/?") != std::string_view::npos ? line : "");
         !cursor.at_end();) {
        if (const std::size_t length = link_length(cursor.rest()); length > 0) {
            links.push_back(cursor.take(length));
        } else if (may_start_domain(cursor.peek())) {
            cursor.take_while(is_in_domain);
        } else {
            cursor.take(1);
        }
    }
    return links;
}

bool LinkField::names_a_game() const {
    constexpr std::array names{"pos",      "position",   "moves", "move", "kifu",
                               "sequence", "transcript", "seq",   "board"};
    return is_one_of(name, names);
}

std::vector<LinkField> fields_of(std::string_view link) {
    constexpr std::size_t most = 64;
    std::vector<LinkField> fields;
    // A full stop after a link ends the sentence.
    Cursor cursor(link.substr(0, link.find_last_not_of(".!") + 1));
    while (!cursor.at_end() && fields.size() < most) {
        const std::size_t end = cursor.rest().find_first_of("/?#&=");
        LinkField field{.value = unescaped(cursor.take(end))};
        if (cursor.skip("=")) {
            field.name = lower_case(field.value);
            field.value = unescaped(cursor.take(cursor.rest().find_first_of("#&")));
        }
        cursor.take(1);
        cursor.skip("amp;");
        fields.push_back(std::move(field));
    }
    return fields;
}

} // namespace kansosen
