#include "gui/stats/opening_rows.hpp"

#include "core/history/repertoire.hpp"
#include "core/plugins/unit.hpp"
#include "gui/common/qt_text.hpp"

#include <QCoreApplication>

#include <cmath>

namespace kansosen::gui {
namespace {

struct OpeningNote {
    Q_DECLARE_TR_FUNCTIONS(OpeningNote)

public:
    static QString of(const Game& game, const OpeningResults& row) {
        QStringList lines;
        if (const Total& helped = row.assisted; helped.wins + helped.draws + helped.losses > 0) {
            lines << tr("Assisted: %1 won, %2 drawn, %3 lost")
                         .arg(helped.wins)
                         .arg(helped.draws)
                         .arg(helped.losses);
        }
        if (const std::optional<double> lost = row.mean_points_lost()) {
            const std::int64_t amount = std::llround(*lost);
            lines << (amount > 0 ? tr("You give away %1 a game (%2 reviewed)")
                                       .arg(qt(amount_text(game.table(), amount)),
                                            QString::number(row.reviewed))
                                 : tr("You give nothing away (%1 reviewed)").arg(row.reviewed));
        }
        return lines.join('\n');
    }
};

} // namespace

QList<RowModel::Row> openingRows(const Game& game, const std::vector<OpeningResults>& results) {
    QList<RowModel::Row> rows;
    for (const OpeningResults& row : results) {
        rows.append({qt(with_side(row.opening.name, game, row.seat)),
                     qulonglong{row.unassisted.wins}, qulonglong{row.unassisted.draws},
                     qulonglong{row.unassisted.losses}, OpeningNote::of(game, row)});
    }
    return rows;
}

} // namespace kansosen::gui
