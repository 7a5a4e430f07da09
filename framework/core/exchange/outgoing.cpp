#include "core/exchange/outgoing.hpp"

namespace kansosen {

std::string write_shown(const Review& review, const LineOfPlay& shown, std::string_view format) {
    Record record = review.match().record();
    record.variations.clear();
    if (format == native_format) {
        for (const LineOfPlay& line : review.variations().lines()) {
            record.variations.push_back(line.move_texts());
        }
    } else if (shown.move_texts() != review.line().move_texts()) {
        record.moves = shown.move_texts();
        record.ending.reset();
    }
    return write_game(shown.game(), format, record);
}

} // namespace kansosen
