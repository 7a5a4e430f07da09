#pragma once

#include "core/exchange/importing.hpp"
#include "gui/common/services.hpp"
#include "gui/exchange/collection_model.hpp"

#include <QThreadPool>
#include <QTimer>
#include <QUrl>

namespace kansosen::gui {

// Reads what is pasted, dropped or opened, on another thread. One game goes to review, and several
// to `list`.
class ImportController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.importer")
    Q_PROPERTY(kansosen::gui::CollectionModel* list READ list CONSTANT)
    // The id of the game that is offered first when several are equally likely.
    Q_PROPERTY(QString gameOnScreen MEMBER m_gameOnScreen NOTIFY gameOnScreenChanged)
    Q_PROPERTY(bool isReading READ isReading NOTIFY readingChanged)
    Q_PROPERTY(int gamesRead READ gamesRead NOTIFY progressed)

public:
    ImportController(Services& services, QObject* parent);
    ~ImportController() override;

    [[nodiscard]] CollectionModel* list() { return &m_list; }
    [[nodiscard]] bool isReading() const { return m_progress != nullptr; }
    [[nodiscard]] int gamesRead() const;

    // Each replaces a reading that is under way.
    Q_INVOKABLE void paste();
    Q_INVOKABLE void open(const QList<QUrl>& files);
    // The files if there are any, and otherwise the text. A link is text, and is never fetched.
    Q_INVOKABLE void take(const QList<QUrl>& urls, const QString& text);
    void takeShared(const QString& text);

    Q_INVOKABLE void cancel();
    Q_INVOKABLE void chooseFiles() { emit filesWanted(); }
    Q_INVOKABLE void review(int row);
    // Answers gameWanted() with an index into its names.
    Q_INVOKABLE void readAs(int choice);

signals:
    // The one file that was opened is a backup, and not games.
    void backupFound(const QUrl& file);
    void gameOnScreenChanged();
    void readingChanged();
    void progressed();
    void filesWanted();
    void listOpened();
    void reviewWanted(const kansosen::Match& match);
    // What was read is legal in each of these games. `file` is empty for a paste.
    void gameWanted(const QString& file, const QStringList& names);
    // Parts were left out, or read by a guess.
    void noted(const QString& notes);
    void failed(const QString& cause, const QString& advice);

private:
    struct Reading {
        QList<QUrl> files{};
        QString text{}; // Unless there are files.
        QString advice{};
        std::vector<std::string> chosen{}; // The ids of the games that the player has named.
    };

    static std::vector<GameSource> sourcesOf(const Reading& reading);

    void read(const Reading& reading);
    void ask(const Reading& reading, const WhichGame& question);
    void show(const std::shared_ptr<const GameCollection>& collection);
    void reviewEntry(const GameCollection& collection, std::size_t entry);

    Services& m_services;
    CollectionModel m_list;
    QString m_gameOnScreen;
    std::shared_ptr<ReadingProgress> m_progress;
    Reading m_unanswered;
    std::vector<Game> m_choices;
    QTimer m_ticker;
    QThreadPool m_threads;
};

} // namespace kansosen::gui
