#include "core/exchange/conversion.hpp"

#include "core/base/language.hpp"
#include "core/record/game_formats.hpp"

namespace kansosen {
namespace {

// What a game has besides the position that it ends in.
std::vector<std::string> parts_in(const GameInFile& found) {
    const GameDetails& details = found.details;
    const bool is_open = found.line && !found.line->current().is_over();
    std::vector<std::string> parts;
    for (const auto& [has_it, name] :
         {std::pair(found.line && found.line->length() > 0, translatable("the moves")),
          {!found.variations.empty(), translatable("variations")},
          {!details.names[0].empty() || !details.names[1].empty(),
           translatable("the players' names")},
          {!details.event.empty(), translatable("the event")},
          {!details.date.empty(), translatable("the date")},
          {is_open && details.result, translatable("the stated result")},
          {!found.comments.empty(), translatable("comments")},
          {!found.times.empty(), translatable("the moves' times")},
          {found.has_remarks, translatable("remarks such as evaluations")}}) {
        if (has_it) {
            parts.push_back(localised(name));
        }
    }
    for (const auto& tag : details.tags) {
        parts.push_back(tag.first);
    }
    return parts;
}

} // namespace

// No format says what it holds, so the first game with each part is read back.
std::string Conversion::write(const GameInFile& found) {
    constexpr std::size_t most_parts = 100;
    std::string text = write_game(m_game, m_format, record_of(found));
    std::vector<std::string> untried = parts_in(found);
    std::erase_if(untried, [&](const std::string& part) {
        return m_tried.size() >= most_parts || !m_tried.insert(part).second;
    });
    if (!untried.empty()) {
        read_games(m_game, {"converted", text}, {}, [&](const GameInFile& again) {
            for (const std::string& part : parts_in(again)) {
                std::erase(untried, part);
            }
        });
        m_left_behind.insert(m_left_behind.end(), untried.begin(), untried.end());
    }
    return text;
}

} // namespace kansosen
