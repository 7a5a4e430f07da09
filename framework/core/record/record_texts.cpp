#include "core/record/record_texts.hpp"

#include "core/base/language.hpp"
#include "reading/json_extent.hpp"

namespace kansosen {

std::vector<std::string_view> records_in(std::string_view text) {
    constexpr std::string_view format_name = "\"kansosen-record\"";
    std::vector<std::string_view> records;
    if (text.find(format_name) == std::string_view::npos && !text.starts_with("{\"format")) {
        return records;
    }
    for (std::size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at)) {
        const std::string_view rest = text.substr(at);
        const std::string_view object =
            rest.substr(0, starts_json_object(rest) ? json_object_length(rest) : 1);
        if (object.starts_with("{\"format") || object.find(format_name) != std::string_view::npos) {
            records.push_back(object);
        }
        at += object.size();
    }
    return records;
}

GameInFile game_in_record(const Game& game, std::string_view text) {
    GameInFile found;
    try {
        found.record = read_record(text);
        const Record& record = *found.record;
        found.details = details_of(record);
        LineOfPlay line = replay(game, record);
        for (const LineOfPlay& variation : replay_variations(line, record.variations)) {
            found.variations.push_back(variation.move_texts());
        }
        found.comments = record.comments;
        found.times = record.times;
        found.line = std::move(line);
    } catch (const Error& failure) {
        found.error = message_of(failure);
    }
    return found;
}

} // namespace kansosen
