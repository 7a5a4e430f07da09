#include "gui/board/target_list.hpp"

namespace kansosen::gui {
namespace {

enum TargetRole { targetRole = Qt::UserRole, areaRole, descriptionRole };

} // namespace

void TargetList::assign(QList<Row> rows) {
    if (rows.size() != m_rows.size()) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
        return;
    }
    for (int row = 0; row < rows.size(); ++row) {
        if (rows[row] != m_rows[row]) {
            m_rows[row] = rows[row];
            emit dataChanged(index(row), index(row));
        }
    }
}

int TargetList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant TargetList::data(const QModelIndex& index, int role) const {
    const Row row = m_rows.value(index.row());
    switch (role) {
    case targetRole:
        return row.target;
    case areaRole:
        return row.area;
    case descriptionRole:
        return row.description;
    default:
        return {};
    }
}

QHash<int, QByteArray> TargetList::roleNames() const {
    return {{targetRole, "target"}, {areaRole, "area"}, {descriptionRole, "description"}};
}

} // namespace kansosen::gui
