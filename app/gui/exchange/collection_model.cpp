#include "gui/exchange/collection_model.hpp"

#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

void CollectionModel::show(std::shared_ptr<const GameCollection> collection) {
    m_collection = std::move(collection);
    m_files.clear();
    if (m_collection) {
        std::ranges::transform(m_collection->file_names(), std::back_inserter(m_files), &qt);
    }
    m_query.clear();
    m_onlyBad = false;
    search();
}

QString CollectionModel::title() const {
    if (m_files.size() > 1) {
        return tr("%Ln file(s)", nullptr, static_cast<int>(m_files.size()));
    }
    return m_files.value(0).isEmpty() ? tr("Pasted games") : m_files.front();
}

void CollectionModel::setQuery(const QString& query) {
    if (std::exchange(m_query, query) != query) {
        search();
    }
}

void CollectionModel::setOnlyBad(bool onlyBad) {
    if (std::exchange(m_onlyBad, onlyBad) != onlyBad) {
        search();
    }
}

int CollectionModel::total() const {
    return m_collection ? static_cast<int>(m_collection->size()) : 0;
}

int CollectionModel::badCount() const {
    return m_collection ? static_cast<int>(m_collection->bad_count()) : 0;
}

int CollectionModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : count();
}

QVariant CollectionModel::data(const QModelIndex& index, int role) const {
    if (!m_collection || index.row() < 0 || index.row() >= count()) {
        return QString();
    }
    const std::size_t entry = entryAt(index.row());
    const GameSummary summary = m_collection->summary(entry);
    return QStringList{placeOf(entry),     qt(summary.title),   qt(summary.occasion),
                       qt(summary.result), qt(summary.opening), qt(summary.error)}
        .value(role - Qt::UserRole);
}

QHash<int, QByteArray> CollectionModel::roleNames() const {
    QHash<int, QByteArray> names;
    int role = Qt::UserRole;
    for (const char* name : {"place", "title", "occasion", "result", "opening", "error"}) {
        names[role++] = name;
    }
    return names;
}

void CollectionModel::search() {
    beginResetModel();
    m_found = m_collection ? m_collection->search(m_query.toStdString(), m_onlyBad)
                           : std::vector<std::uint32_t>();
    endResetModel();
    emit changed();
}

QString CollectionModel::placeOf(std::size_t entry) const {
    const std::size_t number = m_collection->number(entry);
    if (number == 0) {
        return {};
    }
    return m_files.size() > 1
               ? tr("%1 · %2").arg(qt(m_collection->file_name(entry)), QString::number(number))
               : QString::number(number);
}

} // namespace kansosen::gui
