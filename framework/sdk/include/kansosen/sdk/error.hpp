// Failures. The SDK turns any exception into a status and a message at the boundary.
#pragma once

#include "../abi/base.h"
#include "text.hpp"

#include <charconv>
#include <memory>
#include <stdexcept>

namespace kansosen {

class Error : public std::runtime_error {
public:
    explicit Error(Text cause, ks_status status = KS_FAILED)
        : std::runtime_error(cause.english()),
          m_cause(std::make_shared<const Text>(std::move(cause))), m_status(status) {}

    [[nodiscard]] const Text& cause() const { return *m_cause; }
    [[nodiscard]] ks_status status() const { return m_status; }

private:
    std::shared_ptr<const Text> m_cause; // Shared, so that copying the exception cannot throw.
    ks_status m_status;
};

// For input that is wrong: throw InvalidInput("A board has 9 cells, not {1}", count).
class InvalidInput : public Error {
public:
    template <class... Arguments>
    explicit InvalidInput(const char* english, Arguments&&... arguments)
        : Error(Text(english, std::forward<Arguments>(arguments)...), KS_INVALID) {}
};

// Reads a decimal integer, with or without a sign, or throws InvalidInput.
inline std::int64_t parse_integer(std::string_view text, std::int64_t minimum,
                                  std::int64_t maximum) {
    const bool has_plus = text.starts_with('+') && !text.starts_with("+-");
    const std::string_view digits = text.substr(has_plus ? 1 : 0);
    const char* const last = digits.data() + digits.size();
    std::int64_t value = 0;
    const auto [end, code] = std::from_chars(digits.data(), last, value);
    if (code == std::errc::invalid_argument || end != last) {
        throw InvalidInput("\"{1}\" is not a whole number", text);
    }
    if (code != std::errc() || value < minimum || value > maximum) {
        throw InvalidInput("{1} is not between {2} and {3}", text, minimum, maximum);
    }
    return value;
}

} // namespace kansosen
