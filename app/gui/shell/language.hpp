// The languages that the app has, and the one that it runs in.
#pragma once

#include <QStringList>

namespace kansosen::gui {

// Their tags as in the names of the .ts files, such as "ja" or "pt_BR".
QStringList languageTags();

// In that language itself.
QString languageName(const QString& tag);
QString waitingNote(const QString& tag);

// The language for a preference, which is a tag or else stands for the system's.
QString languageFor(const QString& preference);

QString runningLanguage();

// For the time before the workspace is open.
QString storedLanguagePreference();

// Puts the app, core, plugins, dates, numbers and the font into the preferred language. Texts that
// have been made already stay as they are.
void applyLanguage(const QString& preference);

} // namespace kansosen::gui
