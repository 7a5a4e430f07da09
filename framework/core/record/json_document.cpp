#include "core/record/json_document.hpp"

#include "core/base/unicode.hpp"

namespace kansosen {
namespace {

std::string text_in(const Json& value, const char* key) {
    if (!value.is_string()) {
        throw bad_field(key);
    }
    return value.get<std::string>();
}

// The parser takes quadratic time over an object's fields, and over a list's objects too if it is
// given a callback, so the limits are checked before it starts. Bad syntax is left to it.
void check_shape(std::string_view text) {
    constexpr int max_fields = 2048;
    std::vector<int> fields; // For each object or list that is open.
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (in_string || letter == '"') {
            in_string = in_string != (letter == '"');
            at += letter == '\\' ? 1 : 0;
        } else if (letter == '{' || letter == '[') {
            fields.push_back(0);
            if (std::ssize(fields) > max_document_depth) {
                throw InvalidInput("It is nested more than {1} deep", max_document_depth);
            }
        } else if (fields.empty()) {
            continue;
        } else if (letter == '}' || letter == ']') {
            fields.pop_back();
        } else if (letter == ':' && ++fields.back() > max_fields) {
            throw InvalidInput("It has an object with more than {1} fields", max_fields);
        }
    }
}

} // namespace

bool flag_field(const Json& object, const char* key) {
    return has_field(object, key) && typed_field(object, key, Json::value_t::boolean).get<bool>();
}

InvalidInput bad_field(const char* key) {
    return InvalidInput("The field \"{1}\" is missing or has a wrong value", std::string(key));
}

bool has_field(const Json& object, const char* key) {
    return object.contains(key) && !object[key].is_null();
}

Json parse_within_limits(std::string_view text) {
    if (text.size() > max_document_bytes) {
        throw InvalidInput("It is larger than the limit of {1} KB", max_document_bytes / 1024);
    }
    check_shape(text);
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& failure) {
        if (failure.byte > text.size()) {
            throw InvalidInput("It is cut short");
        }
        throw InvalidInput("It is not valid JSON at byte {1}", failure.byte);
    } catch (const Json::exception&) {
        throw InvalidInput("It has a number that is out of range");
    }
}

Json new_document(DocumentFormat format) {
    return {{"format", format.name}, {"version", format.version}};
}

Json parse_document(std::string_view text, DocumentFormat format) {
    Json document = parse_within_limits(text);
    if (const std::string name = text_field(document, "format"); name != format.name) {
        throw InvalidInput("Its format is \"{1}\", not \"{2}\"", excerpt(name),
                           std::string(format.name));
    }
    const auto version = integer_field(document, "version", 1, INT32_MAX);
    if (version > format.version) {
        throw Error(Text("It comes from a newer Kansosen (format version {1})", version),
                    KS_UNSUPPORTED);
    }
    return document;
}

std::string json_text(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const Json& typed_field(const Json& object, const char* key, Json::value_t type) {
    const auto found = object.find(key);
    if (found == object.end() || found->type() != type) {
        throw bad_field(key);
    }
    return *found;
}

std::string text_field(const Json& object, const char* key) {
    return typed_field(object, key, Json::value_t::string).get<std::string>();
}

std::int64_t integer_field(const Json& object, const char* key, std::int64_t minimum,
                           std::int64_t maximum) {
    const auto found = object.find(key);
    if (found == object.end() || !found->is_number_integer() ||
        (found->is_number_unsigned() && found->get<std::uint64_t>() > INT64_MAX)) {
        throw bad_field(key);
    }
    const auto value = found->get<std::int64_t>();
    if (value < minimum || value > maximum) {
        throw bad_field(key);
    }
    return value;
}

std::vector<std::string> text_list_field(const Json& object, const char* key) {
    std::vector<std::string> texts;
    for (const Json& item : typed_field(object, key, Json::value_t::array)) {
        texts.push_back(text_in(item, key));
    }
    return texts;
}

std::map<std::string, std::string, std::less<>> text_map_field(const Json& object,
                                                               const char* key) {
    std::map<std::string, std::string, std::less<>> texts;
    for (const auto& item : typed_field(object, key, Json::value_t::object).items()) {
        texts[item.key()] = text_in(item.value(), key);
    }
    return texts;
}

} // namespace kansosen
