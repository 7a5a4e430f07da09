#include "core/record/plain_games.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/record/move_list.hpp"

namespace kansosen {
namespace {

std::size_t line_end(std::string_view text, std::size_t from) {
    return std::min(text.find('\n', from), text.size());
}

// A record that an editor has laid out opens with a lone brace and closes with an unindented one.
std::size_t entry_length(std::string_view text) {
    const std::size_t first = line_end(text, 0);
    if (trimmed(text.substr(0, first)) != "{") {
        return first;
    }
    const auto closing = text.find("\n}");
    return closing == std::string_view::npos ? text.size() : line_end(text, closing + 1);
}

// A spreadsheet saves an empty row as its separators.
bool is_blank_row(std::string_view line) {
    return line.find_first_not_of(" \t,;") == std::string_view::npos;
}

void take_record(const Game& game, Record record, GameInFile& found) {
    found.details = details_of(record);
    found.record = std::move(record);
    LineOfPlay line = replay(game, *found.record);
    for (const LineOfPlay& variation : replay_variations(line, found.record->variations)) {
        found.variations.push_back(variation.move_texts());
    }
    found.line = std::move(line);
}

} // namespace

void read_plain_games(const Game& game, std::string_view text,
                      const std::function<void(GameInFile)>& visit) {
    const MoveListFormat move_lists(game);
    std::size_t line_number = 1;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view whole = rest.substr(0, entry_length(rest));
        const std::string_view entry = trimmed(whole);
        if (!is_blank_row(entry) && !entry.starts_with('#')) {
            GameInFile found{.line_number = line_number};
            try {
                if (entry.starts_with('{')) {
                    take_record(game, read_record(entry), found);
                } else {
                    found.line = move_lists.read(entry);
                }
            } catch (const Error& failure) {
                found.error = message_of(failure);
            }
            visit(std::move(found));
        }
        line_number += static_cast<std::size_t>(std::ranges::count(whole, '\n')) + 1;
        rest.remove_prefix(std::min(whole.size() + 1, rest.size()));
    }
}

std::string_view first_record_in(std::string_view text) {
    const std::size_t name = text.find("\"kansosen-record\"");
    if (name == std::string_view::npos) {
        return {};
    }
    const std::string_view before = text.substr(0, name);
    const std::size_t line_start = before.rfind('\n') + 1;
    const bool is_on_one_line = trimmed(before.substr(line_start)).starts_with('{');
    const std::string_view rest =
        text.substr(is_on_one_line ? line_start : before.rfind("\n{") + 1);
    const std::string_view entry = trimmed(rest.substr(0, entry_length(rest)));
    return entry.starts_with('{') ? entry : std::string_view();
}

} // namespace kansosen
