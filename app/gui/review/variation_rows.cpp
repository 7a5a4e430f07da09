#include "gui/review/variation_rows.hpp"

#include "core/review/review_wording.hpp"
#include "gui/common/qt_text.hpp"

#include <QCoreApplication>

namespace kansosen::gui {

QList<RowModel::Row> variationRows(const Variations& variations, const LineOfPlay* shown) {
    QList<RowModel::Row> rows;
    for (const LineOfPlay& line : variations.lines()) {
        const std::size_t branch = common_length(line, variations.game());
        std::vector<Move> moves;
        for (const PlayedMove& played : std::span(line.moves()).subspan(branch)) {
            moves.push_back(played.move);
        }
        const QString number = QCoreApplication::translate("kansosen::gui::ReviewController", "%1.")
                                   .arg(line.number_at(branch));
        rows.append({number + ' ' + qt(describe_line_in_words(line.at(branch), moves, 160)),
                     shown != nullptr && common_length(line, *shown) == line.length()});
    }
    return rows;
}

} // namespace kansosen::gui
