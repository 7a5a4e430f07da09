// The JSON that Kansosen stores: an object that names its format and the format's version.
#pragma once

#include <kansosen/sdk/error.hpp>

#include <nlohmann/json.hpp>

namespace kansosen {

using Json = nlohmann::ordered_json;

inline constexpr std::size_t max_document_bytes = 1U << 20U;
inline constexpr int max_document_depth = 16;

struct DocumentFormat {
    const char* name;
    int version; // The one that this release writes.
};

// Throws InvalidInput.
Json parse_within_limits(std::string_view text);

Json new_document(DocumentFormat format);

// Throws Error with KS_UNSUPPORTED for a newer version, and otherwise InvalidInput.
Json parse_document(std::string_view text, DocumentFormat format);

// On one line. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& value);

// Whether it is there and not null.
bool has_field(const Json& object, const char* key);

// False if it is missing. Throws InvalidInput if it is of another type.
bool flag_field(const Json& object, const char* key);

InvalidInput bad_field(const char* key);

// These throw InvalidInput, naming the field, if it is missing or of another type.
const Json& typed_field(const Json& object, const char* key, Json::value_t type);
std::string text_field(const Json& object, const char* key);
std::int64_t integer_field(const Json& object, const char* key, std::int64_t minimum,
                           std::int64_t maximum);
std::vector<std::string> text_list_field(const Json& object, const char* key);
std::map<std::string, std::string, std::less<>> text_map_field(const Json& object, const char* key);

} // namespace kansosen
