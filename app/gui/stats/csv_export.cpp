#include "gui/stats/csv_export.hpp"

#include "core/base/language.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

bool CsvExport::writePiece(Results& results) {
    const QByteArray piece = QByteArray::fromStdString(m_csv.next_piece(results));
    try {
        ChosenFileWriter& file = m_file ? *m_file : m_file.emplace(m_url);
        file.write(piece);
        if (piece.isEmpty()) {
            file.finish();
        }
    } catch (const Error& failure) {
        m_file.reset();
        const QString place = m_url.isLocalFile() ? m_url.toLocalFile() : fileNameOf(m_url);
        throw Error(tr("The results were not exported to %1. %2. Choose another place.")
                        .arg(place, qt(message_of(failure)))
                        .toStdString());
    }
    return piece.isEmpty();
}

} // namespace kansosen::gui
