#pragma once

#include "core/exchange/game_collection.hpp"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace kansosen::gui {

// The games of the files that were opened last, as far as they match the search. A row's texts are
// made when it is shown: place, title, occasion, result, opening, error.
class CollectionModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.importer.list")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString query READ query WRITE setQuery NOTIFY changed)
    Q_PROPERTY(bool onlyBad READ onlyBad WRITE setOnlyBad NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    // Whatever the search.
    Q_PROPERTY(int total READ total NOTIFY changed)
    Q_PROPERTY(int badCount READ badCount NOTIFY changed)

public:
    using QAbstractListModel::QAbstractListModel;

    void show(std::shared_ptr<const GameCollection> collection);
    Q_INVOKABLE void clear() { show(nullptr); }
    Q_INVOKABLE void keepInArchive() { emit keepWanted(m_collection); }

    // nullptr if there is none.
    [[nodiscard]] const GameCollection* collection() const { return m_collection.get(); }
    [[nodiscard]] std::size_t entryAt(int row) const { return m_found.at(row); }

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString query() const { return m_query; }
    void setQuery(const QString& query);
    [[nodiscard]] bool onlyBad() const { return m_onlyBad; }
    void setOnlyBad(bool onlyBad);
    [[nodiscard]] int count() const { return static_cast<int>(m_found.size()); }
    [[nodiscard]] int total() const;
    [[nodiscard]] int badCount() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();
    void keepWanted(const std::shared_ptr<const kansosen::GameCollection>& games);

private:
    void search();
    [[nodiscard]] QString placeOf(std::size_t entry) const;

    std::shared_ptr<const GameCollection> m_collection;
    std::vector<std::uint32_t> m_found;
    QStringList m_files;
    QString m_query;
    bool m_onlyBad = false;
};

} // namespace kansosen::gui
