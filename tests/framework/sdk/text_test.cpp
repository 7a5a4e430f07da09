#include "support/catch.hpp"

#include <kansosen/sdk/detail/boundary.hpp>

namespace kansosen::test {
namespace {

class WithTranslations {
public:
    ~WithTranslations() { detail::translations() = std::move(m_before); }

private:
    std::vector<Translation> m_before = std::exchange(
        detail::translations(), {{"de", {{"{1} takes {2}", "{2} geht an {1}"}, {"corner", "Ecke"}}},
                                 {"de-AT", {{"corner", "Eck"}}}});
};

} // namespace

TEST_CASE("Text fills in its arguments once, and leaves other braces alone") {
    CHECK(Text("{2}, {1}, {2}", 'a', -5).english() == "-5, a, -5");
    CHECK(Text("{1} and {2}", std::string("{2}"), "b").english() == "{2} and b");
    CHECK(Text("{0} {2} {} {1", "a").english() == "{0} {2} {} {1");
    CHECK(Text().empty());
}

TEST_CASE_METHOD(WithTranslations, "Literals are translated, by the closest language") {
    const Text text("{1} takes {2}", std::string("corner"), "corner");
    CHECK(text.in("de") == "Ecke geht an corner");
    CHECK(text.in("de-CH") == "Ecke geht an corner");
    CHECK(text.in("de-AT") == "Eck geht an corner");
    CHECK(text.in("de-AT-1996") == "Eck geht an corner");
    CHECK(text.in("fr") == "corner takes corner");
    CHECK(text.in("") == "corner takes corner");
}

TEST_CASE_METHOD(WithTranslations, "An exception becomes a status and a translated message") {
    const detail::TextBuffer error("de");
    SECTION("The SDK's") {
        CHECK(detail::guarded(error.sink(), [] { throw InvalidInput("corner"); }) == KS_INVALID);
        CHECK(error.text() == "Ecke");
    }
    SECTION("Any other") {
        CHECK(detail::guarded(error.sink(), [] { throw 1; }) == KS_FAILED);
        CHECK_THROWS_WITH(error.check(KS_FAILED), mentions("unknown type"));
    }
}

TEST_CASE("A sink takes text up to its limit") {
    const detail::TextBuffer buffer;
    detail::write(buffer.sink(), std::string(KS_MAX_TEXT, 'x'));
    CHECK_FALSE(buffer.overflowed());
    detail::write(buffer.sink(), 'x');
    CHECK(buffer.overflowed());
    CHECK(buffer.text().size() == KS_MAX_TEXT);
}

TEST_CASE("Integers are read whole and within their range") {
    CHECK(parse_integer("+9", -9, 9) == 9);
    CHECK(parse_integer("-9", -9, 9) == -9);
    for (const char* text : {"", "+", "+-1", "1.5", "1 ", "0x1"}) {
        CHECK_THROWS_WITH(parse_integer(text, -9, 9), mentions("not a whole number"));
    }
    for (const char* text : {"10", "-10", "99999999999999999999"}) {
        CHECK_THROWS_WITH(parse_integer(text, -9, 9), mentions("not between -9 and 9"));
    }
}

TEST_CASE("Words are split at any white space") {
    CHECK(split_words(" a\tbc\r\nd") == std::vector<std::string_view>{"a", "bc", "d"});
    CHECK(split_words(" \n").empty());
}

} // namespace kansosen::test
