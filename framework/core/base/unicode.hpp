// Text as people save and type it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kansosen {

// Makes typed text plain: full-width forms become ASCII (NFKC), dashes and minus signs become '-',
// and invisible characters go. Throws InvalidInput if it is not UTF-8.
std::string plain_text(std::string_view typed);

bool is_ascii(std::string_view text); // Without NUL.
bool is_utf8(std::string_view text);

// Safe to quote in a message: valid UTF-8 on one line, cut after `max_characters`.
std::string excerpt(std::string_view text, std::size_t max_characters = 40);

std::string ascii_lower(std::string_view text);
std::string_view trimmed(std::string_view text);

// The results point into `text`.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

} // namespace kansosen
