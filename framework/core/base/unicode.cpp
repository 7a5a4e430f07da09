#include "core/base/unicode.hpp"

#include <kansosen/sdk/error.hpp>

#include <utf8proc.h>

#include <array>
#include <bit>
#include <optional>

namespace kansosen {
namespace {

constexpr utf8proc_int32_t replacement_character = 0xFFFD;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

void append_character(std::string& text, utf8proc_int32_t character) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(
        utf8proc_codepoint_valid(character) ? character : replacement_character, bytes.data());
    text.append(bytes.begin(), bytes.begin() + length);
}

// Removes the first character, or one byte with a negative answer if that is not UTF-8.
utf8proc_int32_t take_character(std::string_view& text) {
    utf8proc_int32_t character = -1;
    const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    return length > 0 ? character : -1;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) {
        return bytes_of(bytes)[at + (big_endian ? 0 : 1)] * 256 +
               bytes_of(bytes)[at + (big_endian ? 1 : 0)];
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        utf8proc_int32_t character = unit(at);
        if (character / 0x400 == 0x36 && at + 3 < bytes.size() && unit(at + 2) / 0x400 == 0x37) {
            at += 2;
            character = 0x10000 + character % 0x400 * 0x400 + unit(at) % 0x400;
        }
        append_character(text, character);
    }
    return text;
}

// Without a byte order mark, UTF-16 shows by the zeros in its ASCII characters.
std::optional<std::endian> utf16_order(std::string_view bytes) {
    if (bytes.starts_with("\xFE\xFF") || bytes.starts_with("\xFF\xFE")) {
        return bytes[0] == '\xFE' ? std::endian::big : std::endian::little;
    }
    constexpr std::size_t enough = 4096;
    std::array<int, 2> zeros{};
    for (std::size_t at = 0; at < std::min(bytes.size(), enough); ++at) {
        zeros.at(at % 2) += bytes[at] == 0 ? 1 : 0;
    }
    if (bytes.size() % 2 != 0 || zeros[0] == zeros[1]) {
        return std::nullopt;
    }
    return zeros[0] > zeros[1] ? std::endian::big : std::endian::little;
}

std::string from_any_encoding(std::string_view bytes) {
    if (const std::optional<std::endian> order = utf16_order(bytes)) {
        return from_utf16(bytes, *order == std::endian::big);
    }
    if (is_utf8(bytes)) {
        return std::string(bytes);
    }
    std::string text;
    for (const unsigned char latin1 : bytes) {
        append_character(text, latin1);
    }
    return text;
}

utf8proc_int32_t plain_dash(utf8proc_int32_t character, void* /*unused*/) {
    constexpr utf8proc_int32_t minus_sign = 0x2212;
    constexpr utf8proc_int32_t long_vowel_mark =
        0x30FC; // What a Japanese keyboard's '-' key gives.
    const bool is_dash = character == minus_sign || character == long_vowel_mark ||
                         utf8proc_category(character) == UTF8PROC_CATEGORY_PD;
    return is_dash ? '-' : character;
}

} // namespace

bool is_text(std::string_view bytes) {
    const std::size_t width = utf16_order(bytes) ? 2 : 1;
    for (auto at = bytes.find('\0'); at != std::string_view::npos; at = bytes.find('\0', at + 1)) {
        if (width == 1 || (at % 2 == 0 && at + 1 < bytes.size() && bytes[at + 1] == 0)) {
            return false;
        }
    }
    return true;
}

std::string decode_text(std::string_view bytes) {
    if (!is_text(bytes)) {
        throw InvalidInput("This is binary data, not text");
    }
    const std::string decoded = from_any_encoding(bytes);
    std::string text;
    text.reserve(decoded.size());
    for (std::size_t at = decoded.starts_with("\xEF\xBB\xBF") ? 3 : 0; at < decoded.size(); ++at) {
        if (decoded[at] != '\r' || decoded[at + 1] != '\n') {
            text += decoded[at] == '\r' ? '\n' : decoded[at];
        }
    }
    return text;
}

std::string plain_text(std::string_view text) {
    if (is_ascii(text)) {
        return std::string(text);
    }
    constexpr auto steps = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE |
                                                          UTF8PROC_COMPAT | UTF8PROC_IGNORE);
    utf8proc_uint8_t* mapped = nullptr;
    const auto length =
        utf8proc_map_custom(bytes_of(text), std::ssize(text), &mapped, steps, &plain_dash, nullptr);
    const std::unique_ptr<void, decltype(&std::free)> owner(mapped, &std::free);
    if (length < 0 || text.find('\0') != std::string_view::npos) {
        throw InvalidInput("The text is not valid UTF-8");
    }
    return {mapped, mapped + length};
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte > 0 && byte < 0x80; });
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        if (take_character(text) < 0) {
            return false;
        }
    }
    return true;
}

std::string excerpt(std::string_view text, std::size_t max_characters) {
    std::string result;
    for (std::size_t count = 0; count < max_characters && !text.empty(); ++count) {
        const utf8proc_int32_t character = take_character(text);
        const bool is_control =
            character >= 0 && utf8proc_category(character) == UTF8PROC_CATEGORY_CC;
        append_character(result, is_control ? ' ' : character);
    }
    return text.empty() ? result : result + "…";
}

std::string ascii_lower(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return result;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n\f\v";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    return text.substr(0, text.find_last_not_of(space) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string result;
    for (const std::string& part : parts) {
        result.append(&part == parts.data() ? "" : separator).append(part);
    }
    return result;
}

} // namespace kansosen
