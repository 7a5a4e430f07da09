#include "gui/shell/app_settings.hpp"

#include "gui/common/qt_text.hpp"
#include "gui/shell/language.hpp"

#include <QFontInfo>
#include <QGuiApplication>
#include <QStyleHints>

namespace kansosen::gui {

AppSettings::AppSettings(Preferences& preferences, QObject* parent)
    : QObject(parent), m_preferences(preferences) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    // Queued, because setting the theme may itself set the scheme.
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            &AppSettings::changed, Qt::QueuedConnection);
#endif
}

bool AppSettings::dark() const {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (followsSystem()) {
        return QGuiApplication::styleHints()->colorScheme() != Qt::ColorScheme::Light;
    }
#endif
    return m_preferences.get("theme") != "light";
}

bool AppSettings::followsSystem() const {
    const std::string theme = m_preferences.get("theme");
    return canFollowSystem() && theme != "dark" && theme != "light";
}

qreal AppSettings::textScale() const {
    constexpr qreal step = 0.2;
    constexpr qreal usualSystemPixels = 16; // Systems' defaults are from 12 to 16.
    const qreal system = QFontInfo(QGuiApplication::font()).pixelSize() / usualSystemPixels;
    return std::clamp(system, 1 + step * textSize(), 1 + step * largestText);
}

QStringList AppSettings::languageNames() {
    QStringList names{tr("System", "language")};
    std::ranges::transform(languageTags(), std::back_inserter(names), &languageName);
    return names;
}

int AppSettings::language() const {
    return static_cast<int>(languageTags().indexOf(qt(m_preferences.get("language")))) + 1;
}

void AppSettings::setLanguage(int index) {
    set({{"language", languageTags().value(index - 1).toStdString()}});
}

QString AppSettings::languageNote() const {
    const QString chosen = languageFor(qt(m_preferences.get("language")));
    return chosen == runningLanguage() ? QString() : waitingNote(chosen);
}

void AppSettings::switchLanguage() {
    applyLanguage(qt(m_preferences.get("language")));
    emit changed();
}

QSize AppSettings::windowSize() const {
    return {number("window-width", 1040, 320, 8192), number("window-height", 700, 320, 8192)};
}

void AppSettings::setWindowSize(QSize size) {
    set({{"window-width", std::to_string(size.width())},
         {"window-height", std::to_string(size.height())}});
}

int AppSettings::number(std::string_view key, int fallback, int lowest, int highest) const {
    bool isNumber = false;
    const int value = qt(m_preferences.get(key)).toInt(&isNumber);
    return isNumber ? std::clamp(value, lowest, highest) : fallback;
}

void AppSettings::set(const Preferences::Values& values) {
    m_preferences.set(values);
    emit changed();
}

} // namespace kansosen::gui
