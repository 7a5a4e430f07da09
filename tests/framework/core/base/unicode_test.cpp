#include "support/catch.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"

namespace kansosen::test {

using namespace std::string_view_literals;

TEST_CASE("Text is decoded as editors save it") {
    CHECK(decode_text("\xEF\xBB\xBFx\r\ny\rz\n\r") == "x\ny\nz\n\n");
    CHECK(decode_text("\xFF\xFEx\0\xE9\0\x3D\xD8\x00\xDE"sv) == "xé😀");
    CHECK(decode_text("\xFE\xFF\0x\0\xE9\xD8\x3D\xDE\x00"sv) == "xé😀");
    CHECK(decode_text("x\0y\0"sv) == "xy");
    CHECK(decode_text("\0x\0y"sv) == "xy");
    CHECK(decode_text("\xFF\xFE\x3D\xD8"sv) == "\uFFFD");
    CHECK(decode_text("caf\xE9") == "café");
    CHECK(decode_text("").empty());
    CHECK_THROWS_WITH(decode_text("PK\3\4\0\0"sv), mentions("binary"));
}

TEST_CASE("Typed text is made plain") {
    CHECK(plain_text("Ｆ５　−1–2ー3\u200B\uFEFF") == "F5 -1-2-3");
    CHECK_THROWS_WITH(plain_text("\xC0\xAF"), mentions("UTF-8"));
    CHECK_THROWS_WITH(plain_text("a\0b"sv), mentions("UTF-8"));
}

TEST_CASE("An excerpt is one short line of valid text") {
    CHECK(excerpt("棋譜です", 2) == "棋譜…");
    CHECK(excerpt("棋譜", 2) == "棋譜");
    CHECK(excerpt("a\n\x1B\xFF") == "a  \uFFFD");
}

TEST_CASE("Long numbers are grouped in threes") {
    CHECK(grouped_digits(0) == "0");
    CHECK(grouped_digits(-377) == "−377");
    CHECK(grouped_digits(100'000) == "100,000");
    CHECK(grouped_digits(INT64_MIN) == "−9,223,372,036,854,775,808");
}

} // namespace kansosen::test
