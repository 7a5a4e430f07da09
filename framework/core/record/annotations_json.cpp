#include "core/record/annotations_json.hpp"

namespace kansosen {
namespace {

using TimeField = std::pair<const char*, std::int32_t MoveTime::*>;
constexpr std::array time_fields{TimeField{"spent_ms", &MoveTime::spent_ms},
                                 TimeField{"left_ms", &MoveTime::left_ms}};

void read_times(const Json& document, const TimeField& field, Record& record) {
    const auto& [key, member] = field;
    const Json& list = typed_field(document, key, Json::value_t::array);
    if (list.size() > record.moves.size()) {
        throw bad_field(key);
    }
    record.times.resize(std::max(record.times.size(), list.size()));
    for (std::size_t ply = 0; ply < list.size(); ++ply) {
        const Json& time = list[ply];
        if (time.is_number_unsigned() && time.get<std::uint64_t>() <= INT32_MAX) {
            record.times[ply].*member = time.get<std::int32_t>();
        } else if (!time.is_null()) {
            throw bad_field(key);
        }
    }
}

} // namespace

Json comments_json(const Comments& comments) {
    Json list = Json::array();
    for (const auto& [moves, text] : comments) {
        list.push_back({{"moves", moves}, {"text", text}});
    }
    return list;
}

Comments comments_field(const Json& object) {
    Comments comments;
    if (has_field(object, "comments")) {
        for (const Json& item : typed_field(object, "comments", Json::value_t::array)) {
            if (std::string text = clean_comment(text_field(item, "text")); !text.empty()) {
                comments[text_list_field(item, "moves")] = std::move(text);
            }
        }
    }
    check_comments(comments);
    return comments;
}

void put_annotations(Json& document, const Record& record) {
    if (!record.comments.empty()) {
        document["comments"] = comments_json(record.comments);
    }
    for (const auto& [key, member] : time_fields) {
        Json list = Json::array();
        for (const MoveTime& time : record.times) {
            list.push_back(time.*member != KS_UNTIMED ? Json(time.*member) : Json());
        }
        if (!list.empty()) {
            document[key] = std::move(list);
        }
    }
    if (record.turn_ms != 0) {
        document["turn_ms"] = record.turn_ms;
    }
}

void read_annotations(const Json& document, Record& record) {
    record.comments = comments_field(document);
    for (const auto& comment : record.comments) {
        if (!record.has_line(comment.first)) {
            throw InvalidInput(
                "A comment is on a move that is in neither the game nor a variation");
        }
    }
    for (const TimeField& field : time_fields) {
        if (has_field(document, field.first)) {
            read_times(document, field, record);
        }
    }
    if (has_field(document, "turn_ms")) {
        record.turn_ms =
            static_cast<std::int32_t>(integer_field(document, "turn_ms", 0, INT32_MAX));
    }
}

} // namespace kansosen
