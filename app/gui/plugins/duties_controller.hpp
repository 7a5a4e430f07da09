#pragma once

#include "gui/common/row_model.hpp"
#include "gui/common/services.hpp"

namespace kansosen::gui {

// Which AI analyses each game, and which store keeps the results.
class DutiesController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.duties")
    // gameId, gameName, analystName (empty if there is none)
    Q_PROPERTY(kansosen::gui::RowModel* analysts READ analysts CONSTANT)
    // Empty if the chosen store is not there.
    Q_PROPERTY(QString storeName MEMBER m_storeName NOTIFY changed)
    // For the duty last offered: pluginId, name, summary, isChosen
    Q_PROPERTY(kansosen::gui::RowModel* candidates READ candidates CONSTANT)

public:
    DutiesController(Services& services, QObject* parent);

    [[nodiscard]] RowModel* analysts() { return &m_analysts; }
    [[nodiscard]] RowModel* candidates() { return &m_candidates; }

    Q_INVOKABLE void refresh();
    Q_INVOKABLE void offerAnalysts(const QString& gameId);
    Q_INVOKABLE void offerStores();
    Q_INVOKABLE void choose(const QString& pluginId);

signals:
    void changed();

private:
    template <class Plugins> void offer(const Plugins& plugins, const std::string& chosenId);

    Services& m_services;
    std::optional<Game> m_game; // Whose analyst is being chosen. Otherwise it is the store.
    QString m_storeName;
    RowModel m_analysts;
    RowModel m_candidates;
};

} // namespace kansosen::gui
