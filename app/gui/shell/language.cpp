#include "gui/shell/language.hpp"

#include "core/base/language.hpp"
#include "core/base/paths.hpp"
#include "core/base/unicode.hpp"
#include "gui/common/qt_text.hpp"

#include <QDir>
#include <QFont>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonValue>
#include <QTranslator>

namespace kansosen::gui {
namespace {

// Qt's own words in the file dialog that it draws where the system has none.
[[maybe_unused]] constexpr std::array fileDialogWords{
    QT_TRANSLATE_NOOP("QPlatformTheme", "Open"), QT_TRANSLATE_NOOP("QPlatformTheme", "Save"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Cancel"), QT_TRANSLATE_NOOP("FileDialog", "File name"),
    QT_TRANSLATE_NOOP("FileDialog", "Filter")};

QString catalogueOf(const QString& tag) {
    return ":/i18n/kansosen_" + tag + ".qm";
}

QString inLanguage(const QString& tag, const char* english) {
    QTranslator translator;
    const QString text =
        translator.load(catalogueOf(tag)) ? translator.translate("Language", english) : QString();
    return text.isEmpty() ? english : text;
}

// The system's region is kept if it goes with the language.
QLocale localeFor(const QString& tag) {
    const QLocale own(tag == "en" ? "en_GB" : tag);
    const QLocale system = QLocale::system();
    const bool suits =
        system.language() == own.language() || (system.language() == QLocale::C && tag == "en");
    return suits ? system : own;
}

QStringList familiesOf(const QString& tag) {
    //: Font families in order of preference, with commas between them. Name those that have this
    //: language's forms of characters that other languages share.
    return inLanguage(tag, QT_TRANSLATE_NOOP("Language", "Inter")).split(',');
}

// The other languages' families come last, because a text keeps its font when the language changes.
void applyFont(const QString& tag) {
    QStringList families = familiesOf(tag);
    families << QFontDatabase::systemFont(QFontDatabase::GeneralFont).family();
    for (const QString& other : languageTags()) {
        families << familiesOf(other);
    }
    families.removeDuplicates();
    QFont font = QGuiApplication::font();
    font.setFamilies(families);
    QGuiApplication::setFont(font);
}

} // namespace

QStringList languageTags() {
    QStringList tags;
    for (const QFileInfo& file : QDir(":/i18n").entryInfoList({"kansosen_*.qm"})) {
        tags << file.baseName().section('_', 1);
    }
    return tags;
}

QString languageName(const QString& tag) {
    //: The name of the language of this translation.
    return inLanguage(tag, QT_TRANSLATE_NOOP("Language", "English"));
}

QString waitingNote(const QString& tag) {
    return inLanguage(
        tag,
        QT_TRANSLATE_NOOP("Language", "The language changes when you return to the home page."));
}

QString languageFor(const QString& preference) {
    const QStringList tags = languageTags();
    for (QString wanted : QStringList(preference) + QLocale::system().uiLanguages()) {
        for (wanted.replace('-', '_'); !wanted.isEmpty();
             wanted.truncate(wanted.lastIndexOf('_'))) {
            if (tags.contains(wanted)) {
                return wanted;
            }
        }
    }
    return "en";
}

QString runningLanguage() {
    return qt(language()).replace('-', '_');
}

// The workspace will read the file again, and report any damage.
QString storedLanguagePreference() {
    constexpr qint64 mostBytes = 1 << 20;
    QFile file(qt(to_utf8(default_data_folder() / "preferences.json")));
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    return QJsonDocument::fromJson(file.read(mostBytes))["values"]["language"].toString();
}

void applyLanguage(const QString& preference) {
    const QString tag = languageFor(preference);
    static auto* const translator = new QTranslator(qGuiApp);
    QGuiApplication::removeTranslator(translator);
    if (translator->load(catalogueOf(tag))) {
        QGuiApplication::installTranslator(translator);
    }
    // Plugins follow only into a language that the app has, so that no page mixes two.
    set_language(QString(tag).replace('_', '-').toStdString());
    QLocale::setDefault(localeFor(tag));
    applyFont(tag);
}

} // namespace kansosen::gui
