// From a file's bytes to text, through ICU.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kansosen {

// UTF-8 with "\n" line ends and no byte order mark, or none for binary data. `declared` is the
// encoding that the file names, if any. Throws InvalidInput if that is needed and not known.
std::optional<std::string> text_in(std::string_view bytes, const std::string& declared = {});

// The same, but throws InvalidInput for binary data.
std::string decode_text(std::string_view bytes);

} // namespace kansosen
