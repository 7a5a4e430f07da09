// `kansosen --try` and `kansosen --picture`: a library's board, without installing it. The app must
// have a scratch data folder. Failures throw Error.
#pragma once

#include "core/record/match.hpp"

class QCommandLineParser;

namespace kansosen::gui {

void declarePreviewOptions(QCommandLineParser& parser);

// Refuses an option that would have no effect.
void checkPreviewOptions(const QCommandLineParser& parser);

// Before the app is made. Puts a copy of the library in the data folder, where its plugins take the
// place of any bundled ones with their ids. Gives a game for two people, if the library has a game.
std::optional<Match> prepareTry(const QCommandLineParser& parser);

void writePicture(const QCommandLineParser& parser);

} // namespace kansosen::gui
