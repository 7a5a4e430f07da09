#include "support/catch.hpp"

#include "core/plugins/options.hpp"

#include <kansosen/sdk/detail/option_table.hpp>

namespace kansosen::test {
namespace {

struct OptionsFixture {
    OptionsFixture() { table.add_to(owner); }

    [[nodiscard]] OptionList list() const { return {owner.options, owner.option_count}; }

    [[nodiscard]] std::string checked(const std::string& key, const std::string& value) const {
        return checked_values(list(), {{key, value}}).at(key);
    }

    std::vector<Option> declared{
        {.key = "size",
         .type = KS_OPTION_INTEGER,
         .default_value = "8",
         .minimum = -4,
         .maximum = 8},
        {.key = "style", .default_value = "calm", .choices = {{"calm", "Calm"}, {"Wild", "Wild"}}},
        {.key = "book", .type = KS_OPTION_FLAG, .default_value = "false"},
        {.key = "path", .type = KS_OPTION_PATH}};
    detail::OptionTable table{declared};
    ks_game owner{};
};

} // namespace

TEST_CASE_METHOD(OptionsFixture, "An option's value has one stored spelling") {
    CHECK(checked("size", " +06 ") == "6");
    CHECK(checked("size", "−４") == "-4");
    CHECK(checked("style", " wILD") == "Wild");
    CHECK(checked("book", "Yes") == "true");
    CHECK(checked("book", "0") == "false");
    CHECK(checked("path", " Ａ b ") == " Ａ b ");
    CHECK(completed_values(list(), {{"book", "on"}}) ==
          OptionValues{{"size", "8"}, {"style", "calm"}, {"book", "true"}, {"path", ""}});
}

TEST_CASE_METHOD(OptionsFixture, "A bad option is refused, saying what it takes") {
    CHECK_THROWS_WITH(checked("size", "9"), "Option size: 9 is not between -4 and 8");
    CHECK_THROWS_WITH(checked("style", "shy"), "Option style: \"shy\" is not one of calm, Wild");
    CHECK_THROWS_WITH(checked("book", "maybe"), mentions("neither true nor false"));
    CHECK_THROWS_WITH(checked("colour", "red"), mentions("are: size, style, book, path"));
    for (const std::string& value :
         {std::string(4097, 'x'), std::string(1, '\0'), std::string("\xFF")}) {
        CHECK_THROWS_WITH(checked("path", value), mentions("UTF-8 text of at most 4096 bytes"));
    }
}

} // namespace kansosen::test
