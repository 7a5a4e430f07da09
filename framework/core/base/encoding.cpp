#include "core/base/encoding.hpp"

#include "core/base/unicode.hpp"

#include <kansosen/sdk/error.hpp>

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <span>

namespace kansosen {
namespace {

constexpr std::size_t sample_bytes = 8192;
constexpr std::int32_t possible = 10; // ICU's confidence in an encoding that merely fits.
constexpr const char* western = "windows-1252";

// The one that ICU finds likeliest for the sample, and the earlier of two equals. Null if it is
// less confident of each than `least`, on its scale from 0 to 100.
const char* detected(std::string_view sample, std::initializer_list<const char*> encodings,
                     std::int32_t least) {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<UCharsetDetector, void (*)(UCharsetDetector*)> detector(
        ucsdet_open(&status), &ucsdet_close);
    ucsdet_setText(detector.get(), sample.data(), static_cast<std::int32_t>(sample.size()),
                   &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.get(), &count, &status);
    const char* likeliest = nullptr;
    for (const std::string_view encoding : encodings) {
        for (const UCharsetMatch* match : std::span(matches, count)) {
            if (const std::int32_t confidence = ucsdet_getConfidence(match, &status);
                encoding == ucsdet_getName(match, &status) && confidence >= least) {
                likeliest = encoding.data();
                least = confidence + 1;
            }
        }
    }
    return likeliest;
}

bool is_high(unsigned char byte) {
    return byte >= 0x80;
}

// Latin letters with accents are from 0xC0 up, and seldom stand together.
bool is_more_than_accents(std::string_view word) {
    const std::string_view start = word.substr(0, 4);
    const auto wanted = static_cast<unsigned char>(word.front()) < 0xA0 ? std::ssize(start) / 2 : 4;
    return start.size() > 1 && std::ranges::count_if(start, is_high) >= wanted;
}

// A file of games is nearly all ASCII, in which the detector sees only Western text. So it is shown
// just the words that start with something else.
std::string telling_words(std::string_view bytes) {
    const auto is_in_word = [](unsigned char byte) { return byte >= '@'; };
    std::string sample;
    for (std::size_t at = 0; at < bytes.size() && sample.size() < sample_bytes; ++at) {
        if (is_high(bytes[at])) {
            const std::string_view rest = bytes.substr(at);
            const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, is_in_word));
            const bool follows_letter = at > 0 && is_in_word(bytes[at - 1]) && bytes[at - 1] != '[';
            if (!follows_letter && is_more_than_accents(word)) {
                sample.append(word.substr(0, sample_bytes)).append(" ");
            }
            at += word.size();
        }
    }
    return sample;
}

std::string converted(std::string_view bytes, const char* encoding) {
    std::string text(3 * bytes.size(), '\0'); // No byte gives more.
    UErrorCode status = U_ZERO_ERROR;
    const std::int32_t length =
        ucnv_convert("UTF-8", encoding, text.data(), static_cast<std::int32_t>(text.size()),
                     bytes.data(), static_cast<std::int32_t>(bytes.size()), &status);
    if (U_FAILURE(status) != 0) {
        throw InvalidInput("Its encoding, \"{1}\", is not known. Save it as UTF-8",
                           excerpt(encoding));
    }
    text.resize(static_cast<std::size_t>(length));
    return text;
}

// Null for binary data.
const char* encoding_of(std::string_view bytes, const std::string& declared) {
    UErrorCode status = U_ZERO_ERROR;
    if (const char* marked = ucnv_detectUnicodeSignature(
            bytes.data(), static_cast<std::int32_t>(bytes.size()), nullptr, &status);
        marked != nullptr && std::string_view(marked).starts_with("UTF-") && bytes[0] != '+') {
        return marked;
    }
    if (bytes.find('\0') != std::string_view::npos) {
        return detected(bytes.substr(0, sample_bytes), {"UTF-16LE", "UTF-16BE"}, possible + 1);
    }
    // An editor or the clipboard changes the encoding, but not what the file declares.
    if (is_utf8(bytes)) {
        return ucnv_compareNames(declared.c_str(), "ISO-2022-JP") == 0 ? "ISO-2022-JP" : "UTF-8";
    }
    if (!declared.empty() && ucnv_compareNames(declared.c_str(), "UTF-8") != 0) {
        // As on the web, Latin-1 means what Windows writes under that name.
        return ucnv_compareNames(declared.c_str(), "ISO-8859-1") == 0 ? western : declared.c_str();
    }
    const std::string words = telling_words(bytes);
    if (const char* likely =
            detected(words, {"Shift_JIS", "EUC-JP", "GB18030", "Big5", "EUC-KR"}, possible + 1)) {
        return likely;
    }
    return detected(words, {"Shift_JIS"}, possible) != nullptr ? "Shift_JIS" : western;
}

std::string with_plain_line_ends(std::string text) {
    std::size_t length = 0;
    for (std::size_t at = text.starts_with("\uFEFF") ? 3 : 0; at < text.size(); ++at) {
        if (text[at] != '\r' || text[at + 1] != '\n') {
            text[length++] = text[at] == '\r' ? '\n' : text[at];
        }
    }
    text.resize(length);
    return text;
}

} // namespace

std::optional<std::string> text_in(std::string_view bytes, const std::string& declared) {
    if (declared.empty() && is_ascii(bytes)) {
        return with_plain_line_ends(std::string(bytes));
    }
    const char* encoding = encoding_of(bytes, declared);
    if (encoding == nullptr) {
        return std::nullopt;
    }
    std::string text = with_plain_line_ends(converted(bytes, encoding));
    return text.find('\0') == std::string::npos ? std::optional(std::move(text)) : std::nullopt;
}

std::string decode_text(std::string_view bytes) {
    std::optional<std::string> text = text_in(bytes);
    return text ? std::move(*text) : throw InvalidInput("This is binary data, not text");
}

} // namespace kansosen
