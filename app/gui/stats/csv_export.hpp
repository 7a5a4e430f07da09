#pragma once

#include "core/stats/results_csv.hpp"
#include "gui/common/chosen_files.hpp"

#include <QCoreApplication>

namespace kansosen::gui {

// Writes every result to a file that the player chose. One thread at a time.
class CsvExport {
    Q_DECLARE_TR_FUNCTIONS(ProgressController)

public:
    explicit CsvExport(QUrl url) : m_url(std::move(url)) {}

    // True once the file is whole. Throws Error in words for the player.
    bool writePiece(Results& results);

    [[nodiscard]] std::uint64_t rows() const { return m_csv.rows(); }

private:
    QUrl m_url;
    ResultsCsv m_csv{std::nullopt};
    std::optional<ChosenFileWriter> m_file;
};

} // namespace kansosen::gui
