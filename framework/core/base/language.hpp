// The process's language, in which plugins are asked for text and core words its own.
#pragma once

#include <kansosen/sdk/text.hpp>

#include <cstdint>
#include <exception>
#include <string>

namespace kansosen {

// A BCP 47 tag, "en" until it is set. Any thread.
std::string language();
void set_language(std::string tag);

std::string localised(const Text& text);

// What to tell the user about an exception.
std::string message_of(const std::exception& failure);

// "1,204", or "−377" with a true minus sign.
std::string grouped_digits(std::int64_t number);

} // namespace kansosen
