#include "core/base/unicode.hpp"

#include <kansosen/sdk/error.hpp>

#include <utf8proc.h>

#include <array>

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

utf8proc_int32_t plain_dash(utf8proc_int32_t character, void* /*unused*/) {
    constexpr utf8proc_int32_t minus_sign = 0x2212;
    constexpr utf8proc_int32_t long_vowel_mark =
        0x30FC; // What a Japanese keyboard's '-' key gives.
    const bool is_dash = character == minus_sign || character == long_vowel_mark ||
                         utf8proc_category(character) == UTF8PROC_CATEGORY_PD;
    return is_dash ? '-' : character;
}

constexpr auto plain_steps = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE |
                                                            UTF8PROC_COMPAT | UTF8PROC_IGNORE);

bool starts_afresh(utf8proc_int32_t character) {
    std::array<utf8proc_int32_t, 18> parts{}; // No character has more.
    int unused = 0;
    const auto count =
        utf8proc_decompose_char(character, parts.data(), std::ssize(parts), plain_steps, &unused);
    return std::any_of(parts.begin(),
                       parts.begin() + std::clamp<std::ptrdiff_t>(count, 0, std::ssize(parts)),
                       [](auto part) { return utf8proc_get_property(part)->combining_class == 0; });
}

// Normalising sorts each run of combining marks, in quadratic time. Unicode allows a limit of 30.
std::string with_short_runs_of_marks(std::string_view text) {
    constexpr std::size_t longest_run = 30;
    std::string kept;
    for (std::size_t run = 0; !text.empty();) {
        const std::string_view before = text;
        const utf8proc_int32_t character = take_character(text);
        run = character < 0x80 || starts_afresh(character) ? 0 : run + 1;
        kept += before.substr(0, run <= longest_run ? before.size() - text.size() : 0);
    }
    return kept;
}

} // namespace

std::string plain_text(std::string_view typed) {
    if (is_ascii(typed)) {
        return std::string(typed);
    }
    const std::string text = with_short_runs_of_marks(typed);
    utf8proc_uint8_t* mapped = nullptr;
    const auto length = utf8proc_map_custom(bytes_of(text), std::ssize(text), &mapped, plain_steps,
                                            &plain_dash, nullptr);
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
