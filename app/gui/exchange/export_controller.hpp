#pragma once

#include "core/record/game_formats.hpp"
#include "gui/play/play_controller.hpp"
#include "gui/review/review_controller.hpp"

#include <QImage>
#include <QThreadPool>
#include <QUrl>

namespace kansosen::gui {

// Copies, saves and shares the game on screen, as text in one of its formats or as a picture.
class ExportController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.exporter")
    // Whichever is on screen. Both are null on any other page.
    Q_PROPERTY(kansosen::gui::PlayController* play MEMBER m_play NOTIFY sourceChanged)
    Q_PROPERTY(kansosen::gui::ReviewController* review MEMBER m_review NOTIFY sourceChanged)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY darkChanged)
    Q_PROPERTY(bool canShare READ canShare NOTIFY offered)
    // These are of the game that was last offered. It has two lines unless all of it is shown.
    Q_PROPERTY(bool hasTwoLines READ hasTwoLines NOTIFY formatChanged)
    Q_PROPERTY(bool takesWholeGame MEMBER m_takesWholeGame NOTIFY formatChanged)
    Q_PROPERTY(QStringList formatNames READ formatNames NOTIFY formatChanged)
    Q_PROPERTY(int format READ format WRITE setFormat NOTIFY formatChanged)
    Q_PROPERTY(QString formatNote READ formatNote NOTIFY formatChanged)
    Q_PROPERTY(QString suffix READ suffix NOTIFY formatChanged)
    // For the file that save() asks a place for, without its suffix.
    Q_PROPERTY(QString suggestedName MEMBER m_suggestedName NOTIFY placeWanted)

public:
    ExportController(Services& services, QObject* parent);

    [[nodiscard]] static bool canShare();
    [[nodiscard]] bool hasTwoLines() const;
    [[nodiscard]] QStringList formatNames() const;
    [[nodiscard]] int format() const;
    void setFormat(int index);
    [[nodiscard]] QString formatNote() const;
    [[nodiscard]] QString suffix() const;

    Q_INVOKABLE void copyTranscript() { copyAs(transcript_format, false); }

    // Lists the game's formats, for copy(), share() and save() to use the one that is chosen.
    Q_INVOKABLE void offer();
    Q_INVOKABLE void copy() { copyAs(m_format, m_takesWholeGame); }
    // With another app: a transcript as text, and any other format as a file.
    Q_INVOKABLE void share();

    // Takes the game as it is now, since it may go on while a place is chosen for saveTo().
    Q_INVOKABLE void save();
    Q_INVOKABLE void saveTo(const QUrl& file);

signals:
    void sourceChanged();
    void darkChanged();
    void formatChanged();
    void offered();
    void placeWanted();
    void done(const QString& message);

private:
    // One of the two.
    struct Content {
        std::string text{};
        QImage picture{};

        [[nodiscard]] QByteArray bytes() const;
    };

    [[nodiscard]] const Match& match() const;
    [[nodiscard]] const AnalysedGame* openReview() const; // Null in play.
    [[nodiscard]] LineOfPlay shownLine() const;
    [[nodiscard]] const BoardScene& shownScene() const;
    [[nodiscard]] QString nameForFile() const;
    [[nodiscard]] bool showsBeginning() const; // Of the game, but not all of it.
    void makeContent(const std::string& format, bool isWhole, std::function<void(Content)> then);
    void send(const Content& content, const QString& name);
    void copyAs(const std::string& format, bool isWhole);

    Services& m_services;
    PlayController* m_play = nullptr;
    ReviewController* m_review = nullptr;
    bool m_dark = false;
    bool m_showsWholeGame = true;
    bool m_takesWholeGame = true;
    std::vector<GameFormat> m_formats;
    std::string m_format = transcript_format;
    std::optional<Content> m_toSave;
    QString m_suggestedName;
    QThreadPool m_writer;
};

} // namespace kansosen::gui
