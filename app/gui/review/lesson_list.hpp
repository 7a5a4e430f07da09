#pragma once

#include "core/analysis/lessons.hpp"
#include "gui/common/row_model.hpp"

namespace kansosen::gui {

// The lessons that a review opens on: the player's, or both sides' if neither was theirs.
class LessonList {
public:
    explicit LessonList(QObject* owner) : m_rows({"title", "detail", "ply"}, owner) {}

    // There are none until the review is whole. May throw GameFault.
    void show(const AnalysedGame& review);

    // The title of a lesson that covers this move among others. Empty if there is none.
    [[nodiscard]] QString titleAround(std::size_t ply) const;

    [[nodiscard]] RowModel* rows() { return &m_rows; }

private:
    RowModel m_rows;
    std::map<std::size_t, QString> m_sharedTitles; // By ply.
};

} // namespace kansosen::gui
