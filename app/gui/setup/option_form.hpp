#pragma once

#include "gui/common/row_model.hpp"
#include "gui/common/services.hpp"

#include <QUrl>

namespace kansosen::gui {

// The form for the options that a plugin declares. A valid value is saved as it is entered.
class OptionForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Controllers own their forms")
    // key, label, help, type, value, choiceLabels, choiceValues, minimum, maximum, error
    Q_PROPERTY(kansosen::gui::RowModel* fields READ fields CONSTANT)

public:
    enum Type { Integer, Choice, Flag, FreeText, File, Folder };
    Q_ENUM(Type)

    OptionForm(Services& services, QObject* parent);

    void edit(const Plugin& plugin);
    [[nodiscard]] RowModel* fields() { return &m_fields; }

    Q_INVOKABLE void setValue(const QString& key, const QString& value);
    Q_INVOKABLE void setPath(const QString& key, const QUrl& url);

signals:
    void edited();

private:
    void refresh();

    Services& m_services;
    std::optional<Plugin> m_plugin;
    std::map<std::string, std::string> m_errors;
    RowModel m_fields;
};

} // namespace kansosen::gui
