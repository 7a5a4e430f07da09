#include "core/history/steered_game.hpp"

#include "core/base/unicode.hpp"
#include "core/board/symmetry.hpp"

namespace kansosen {
namespace {

// In the record, so that the AI keeps to the line after a restart.
constexpr const char* steering_tag = "OpeningLine";

// As far as it is legal, because a saved file may have been edited.
LineOfPlay steering_line(const Match& match, const std::vector<std::string_view>& texts) {
    LineOfPlay line = match.line().up_to(0);
    for (const std::string_view text : texts) {
        const std::optional<Move> move = find_move(line.current(), text);
        if (!move) {
            break;
        }
        line.play(*move);
    }
    return line;
}

} // namespace

Match steered_into(const Match& match, const LineOfPlay& line) {
    Record record = match.record();
    record.tags[steering_tag] = join(line.move_texts(), " ");
    record.help |= KS_HELP_AI_CHANGED;
    return {match.game(), std::move(record)};
}

bool is_steered(const Record& record) {
    return record.origin != Origin::imported && record.tags.contains(steering_tag);
}

std::optional<Move> steered_move(const Match& match) {
    if (!is_steered(match.record())) {
        return std::nullopt;
    }
    const std::size_t ply = match.line().length();
    const std::vector<std::string_view> texts = split_words(match.record().tags.at(steering_tag));
    if (ply >= texts.size()) {
        return std::nullopt;
    }
    const LineOfPlay line = steering_line(match, texts);
    const std::string board = match.position().text_without_history();
    for (const LineOfPlay& image : Symmetries(line.start()).images(line)) {
        if (ply < image.length() && image.at(ply).text_without_history() == board) {
            return find_move(match.position(), image.moves()[ply].text);
        }
    }
    return std::nullopt;
}

} // namespace kansosen
