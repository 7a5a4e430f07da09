#include "core/exchange/outgoing.hpp"

namespace kansosen {

std::string write_shown(Record record, const Variations& variations, const LineOfPlay& shown,
                        std::string_view format) {
    record.variations.clear();
    if (format != native_format && shown.move_texts() != record.moves) {
        record.moves = shown.move_texts();
        record.ending.reset();
        record.times.resize(std::min(record.times.size(), common_length(shown, variations.game())));
    } else {
        for (const LineOfPlay& line : variations.lines()) {
            record.variations.push_back(line.move_texts());
        }
    }
    record.comments = variations.comments();
    std::erase_if(record.comments, [&](const auto& one) { return !record.has_line(one.first); });
    return write_game(shown.game(), format, record);
}

} // namespace kansosen
