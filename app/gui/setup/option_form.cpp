#include "gui/setup/option_form.hpp"

#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

static_assert(int{OptionForm::Integer} == KS_OPTION_INTEGER &&
              int{OptionForm::Choice} == KS_OPTION_CHOICE &&
              int{OptionForm::Flag} == KS_OPTION_FLAG &&
              int{OptionForm::FreeText} == KS_OPTION_TEXT &&
              int{OptionForm::File} == KS_OPTION_PATH);

OptionForm::OptionForm(Services& services, QObject* parent)
    : QObject(parent), m_services(services),
      m_fields({"key", "label", "help", "type", "value", "choiceLabels", "choiceValues", "minimum",
                "maximum", "error"},
               this) {}

void OptionForm::edit(const Plugin& plugin) {
    m_plugin = plugin;
    m_errors.clear();
    m_fields.setRows({});
    refresh();
}

void OptionForm::setValue(const QString& key, const QString& value) {
    try {
        m_services.workspace.choices().save_options(m_plugin.value(),
                                                    {{key.toStdString(), value.toStdString()}});
        m_errors.erase(key.toStdString());
        emit edited();
    } catch (const std::exception& failure) {
        m_errors[key.toStdString()] = message_of(failure);
    }
    refresh();
}

void OptionForm::setPath(const QString& key, const QUrl& url) {
    setValue(key, url.isLocalFile() ? url.toLocalFile() : url.toString());
}

void OptionForm::refresh() {
    if (!m_plugin) {
        return;
    }
    const Library& library = m_plugin->library();
    const OptionValues values = completed_values(
        m_plugin->options(), m_services.workspace.choices().options_for(*m_plugin));
    QList<RowModel::Row> rows;
    for (const ks_option* option : m_plugin->options()) {
        QStringList labels;
        QStringList choices;
        for (const ks_choice& choice : std::span(option->choices, option->choice_count)) {
            labels << qt(library.translated(choice.label));
            choices << choice.value;
        }
        const bool isFolder =
            option->type == KS_OPTION_PATH && (option->flags & KS_OPTION_FOLDER) != 0;
        rows.append({option->key, qt(library.translated(option->label)),
                     qt(library.translated(option->help)), isFolder ? Folder : option->type,
                     qt(values.at(option->key)), labels, choices,
                     static_cast<double>(option->minimum), static_cast<double>(option->maximum),
                     qt(m_errors[option->key])});
    }
    m_fields.setRows(rows);
}

} // namespace kansosen::gui
