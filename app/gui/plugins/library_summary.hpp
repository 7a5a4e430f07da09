#pragma once

#include "gui/common/services.hpp"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace kansosen::gui {

// A plugin library in a player's words.
struct LibrarySummary {
    Q_GADGET
    QML_VALUE_TYPE(librarySummary)
    Q_PROPERTY(QString path MEMBER path)
    Q_PROPERTY(QString fileName MEMBER fileName)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString kind MEMBER kind)
    Q_PROPERTY(QString facts MEMBER facts)
    Q_PROPERTY(QString version MEMBER version)
    Q_PROPERTY(QString author MEMBER author)
    Q_PROPERTY(QString note MEMBER note)
    Q_PROPERTY(bool isFaulty MEMBER isFaulty)
    Q_PROPERTY(bool isOn MEMBER isOn)
    Q_PROPERTY(bool isRemovable MEMBER isRemovable)

public:
    QString path;
    QString fileName;
    QString name;
    QString kind;  // Of its first plugin: "game", "ai" or "store". Empty if it never loaded.
    QString facts; // As in "Game, AI · 1.0 · Its author".
    QString version;
    QString author;
    QString note; // Why it is not simply working.
    bool isFaulty = false;
    bool isOn = false;
    bool isRemovable = false;

    bool operator==(const LibrarySummary&) const = default;
};

LibrarySummary summaryOf(const Workspace& workspace, const LibraryEntry& entry);

// "Game", "AI" or "Stats store".
QString kindWord(PluginKind kind);

// Those of the library's plugins that are in use.
std::vector<Plugin> pluginsIn(const Registry& registry, const Path& library);

} // namespace kansosen::gui
