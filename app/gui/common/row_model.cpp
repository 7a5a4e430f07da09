#include "gui/common/row_model.hpp"

namespace kansosen::gui {

RowModel::RowModel(QByteArrayList roles, QObject* parent)
    : QAbstractListModel(parent), m_roles(std::move(roles)) {}

void RowModel::setRows(const QList<Row>& rows) {
    const int before = count();
    const auto after = static_cast<int>(rows.size());
    if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_rows.resize(after);
        endRemoveRows();
    }
    for (int row = 0; row < count(); ++row) {
        if (m_rows[row] != rows[row]) {
            m_rows[row] = rows[row];
            emit dataChanged(index(row), index(row));
        }
    }
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        m_rows = rows;
        endInsertRows();
    }
    if (after != before) {
        emit countChanged();
    }
}

int RowModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : count();
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    return m_rows.value(index.row()).value(role - Qt::UserRole);
}

QHash<int, QByteArray> RowModel::roleNames() const {
    QHash<int, QByteArray> names;
    for (int column = 0; column < m_roles.size(); ++column) {
        names[Qt::UserRole + column] = m_roles[column];
    }
    return names;
}

} // namespace kansosen::gui
