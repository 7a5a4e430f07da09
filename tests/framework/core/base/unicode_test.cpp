#include "support/catch.hpp"

#include "core/base/encoding.hpp"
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

TEST_CASE("One short name is enough to tell Shift-JIS from Windows-1252") {
    for (const auto& [bytes, name] : std::vector<std::pair<std::string, std::string>>{
             {"L\351a", "Léa"},
             {"H\351l\350ne", "Hélène"},
             {"O\222Brien", "O’Brien"},
             {"J\344\344skel\344inen", "Jääskeläinen"},
             {"\311lodie", "Élodie"},
             {"Concei\347\343o", "Conceição"},
             {"\215\202\213\264", "高橋"},
             {"\216R\223c", "山田"},
             {"\220X", "森"},
             {"\203A\203C", "アイ"},
             {"\304\344nekoski", "Äänekoski"},
             {"\311l\351onore", "Éléonore"},
             {"\223Bo\224", "“Bo”"},

             {"\210\327\221\245\211p\216i", "為則英司"},
             {"\203^\203\215\203E", "タロウ"},
             {"\216R\355\225", "山﨑"}}) {
        CHECK(decode_text("[Black \"" + bytes + "\"]\n1. f5") == "[Black \"" + name + "\"]\n1. f5");
    }
}

TEST_CASE("A run of combining marks is cut short, however it is disguised") {
    for (const char* marks : {"\u0301\u0316", "\u0301\u200B\u0316", "\uFF9E\u0316", "\u0F73"}) {
        std::string text = "a";
        for (int count = 0; count < 20'000; ++count) {
            text += marks;
        }
        CHECK(plain_text(text + "b").size() < 200);
    }
    CHECK(plain_text("e\u0301") == "é");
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
