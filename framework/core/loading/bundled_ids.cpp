#include "core/loading/bundled_ids.hpp"

#include "core/base/files.hpp"
#include "core/record/json_document.hpp"

namespace kansosen {
namespace {

constexpr DocumentFormat bundled_ids_format{"kansosen-bundled-ids", 1};
constexpr const char* bundled_ids_file = "bundled-ids.json";

} // namespace

std::string kind_and_id(PluginKind kind, std::string_view id) {
    return std::string(kind_name(kind)).append("/").append(id);
}

std::set<std::string> read_bundled_ids(const Path& data_folder) {
    const auto content = read_file_if_present(data_folder / bundled_ids_file, max_document_bytes);
    if (!content) {
        return {};
    }
    const auto ids = text_list_field(parse_document(*content, bundled_ids_format), "ids");
    return {ids.begin(), ids.end()};
}

void write_bundled_ids(const Path& data_folder, const std::set<std::string>& ids) {
    Json document = new_document(bundled_ids_format);
    document["ids"] = ids;
    write_file_atomically(data_folder / bundled_ids_file, json_text(document) + "\n");
}

} // namespace kansosen
