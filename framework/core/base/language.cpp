#include "core/base/language.hpp"

#include <kansosen/sdk/detail/phrase_rows.hpp>
#include <kansosen/sdk/error.hpp>

#include <array>
#include <mutex>

namespace kansosen {
namespace {

std::mutex language_mutex;
std::string language_tag = "en";

constexpr auto phrase_rows = std::to_array<detail::PhraseRow>({
#include "phrase_rows.inc"
});

// Before main(), because any thread reads the tables without a lock.
[[maybe_unused]] const bool has_tables = []() noexcept {
    detail::translations() = detail::by_language(phrase_rows);
    return true;
}();

} // namespace

std::string language() {
    const std::scoped_lock lock(language_mutex);
    return language_tag;
}

void set_language(std::string tag) {
    const std::scoped_lock lock(language_mutex);
    language_tag = std::move(tag);
}

std::string localised(const Text& text) {
    return text.in(language());
}

std::string message_of(const std::exception& failure) {
    const auto* error = dynamic_cast<const Error*>(&failure);
    return error != nullptr ? localised(error->cause()) : failure.what();
}

std::string grouped_digits(std::int64_t number) {
    std::string digits = std::to_string(number).substr(number < 0 ? 1 : 0);
    for (std::size_t left = digits.size(); left > 3; left -= 3) {
        digits.insert(left - 3, ",");
    }
    return number < 0 ? "−" + digits : digits;
}

} // namespace kansosen
