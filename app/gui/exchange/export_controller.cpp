#include "gui/exchange/export_controller.hpp"

#include "core/base/unicode.hpp"
#include "core/exchange/outgoing.hpp"
#include "gui/common/chosen_files.hpp"
#include "gui/common/qt_text.hpp"
#include "gui/device/device.hpp"
#include "gui/exchange/game_pictures.hpp"
#include "gui/exchange/outgoing_files.hpp"

#include <QBuffer>
#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>

namespace kansosen::gui {
namespace {

constexpr const char* pictureFormat = "image/png";
constexpr const char* diagramFormat = "image/png;diagram";

} // namespace

QByteArray ExportController::Content::bytes() const {
    if (picture.isNull()) {
        return QByteArray::fromStdString(text);
    }
    QBuffer buffer;
    if (!picture.save(&buffer, "PNG")) {
        throw Error(Text("The picture could not be encoded"));
    }
    return buffer.data();
}

ExportController::ExportController(Services& services, QObject* parent)
    : QObject(parent), m_services(services) {
    m_writer.setMaxThreadCount(1); // So the last save to a file is the one that stays.
}

bool ExportController::canShare() {
    return Device::current() != nullptr;
}

bool ExportController::hasTwoLines() const {
    return !m_showsWholeGame && m_format != pictureFormat && m_format != native_format;
}

QStringList ExportController::formatNames() const {
    QStringList names;
    for (const GameFormat& known : m_formats) {
        names << qt(known.name);
    }
    return names;
}

int ExportController::format() const {
    return static_cast<int>(std::ranges::find(m_formats, m_format, &GameFormat::id) -
                            m_formats.begin());
}

void ExportController::setFormat(int index) {
    if (index >= 0 && index < std::ssize(m_formats)) {
        m_format = m_formats[index].id;
        emit formatChanged();
    }
}

QString ExportController::formatNote() const {
    if (m_format == pictureFormat) {
        return tr("The board as it is shown, as a PNG image.");
    }
    if (m_format == diagramFormat) {
        return tr(
            "Each move as a numbered piece, with the players and the result, as a PNG image.");
    }
    if (m_format == native_format) {
        return tr("The whole game, with all its variations.");
    }
    return m_takesWholeGame ? tr("The whole game, without variations.")
                            : tr("The moves that lead to the position on the board.");
}

QString ExportController::suffix() const {
    const bool isKnown =
        format() < std::ssize(m_formats) && !m_formats[format()].extensions.empty();
    return isKnown ? qt(m_formats[format()].extensions.front()) : "txt";
}

void ExportController::offer() {
    m_services.attempt([this] {
        m_formats = formats_of(match().game());
        std::erase_if(m_formats, [](const GameFormat& known) { return !known.can_write; });
        m_formats.push_back({pictureFormat, tr("Picture").toStdString(), {"png"}});
        if (places_lasting_pieces(match().line().start())) {
            m_formats.push_back({diagramFormat, tr("Numbered diagram").toStdString(), {"png"}});
        }
        m_showsWholeGame = shownLine().move_texts() == match().line().move_texts();
        m_takesWholeGame = m_showsWholeGame || showsBeginning();
        setFormat(format() < std::ssize(m_formats) ? format() : 0);
        emit offered();
    });
}

void ExportController::share() {
    m_services.attempt([this] {
        const bool isText = m_format == transcript_format;
        makeContent(m_format, m_takesWholeGame,
                    [this, isText, name = nameForFile() + '.' + suffix()](const Content& content) {
                        send(content, isText ? QString() : name);
                    });
    });
}

// As text, unless it has a file's name.
void ExportController::send(const Content& content, const QString& name) {
    m_writer.start([this, content, name] {
        try {
            Device& device = *Device::current();
            if (name.isEmpty()) {
                device.shareText(qt(std::string(trimmed(content.text))));
            } else {
                // As text/plain, many apps would look for a message and ignore the file.
                device.shareFile(writeOutgoingFile(device.outgoingFolder(), name, content.bytes()),
                                 content.picture.isNull() ? "application/octet-stream"
                                                          : "image/png");
            }
        } catch (const std::exception& failure) {
            QMetaObject::invokeMethod(this, [this, cause = qt(message_of(failure))] {
                m_services.workspace.notify()(
                    tr("The game was not shared. %1. Save it instead.").arg(cause).toStdString());
            });
        }
    });
}

void ExportController::save() {
    m_services.attempt([this] {
        makeContent(m_format, m_takesWholeGame, [this, name = nameForFile()](Content content) {
            m_toSave = std::move(content);
            m_suggestedName = name;
            emit placeWanted();
        });
    });
}

void ExportController::saveTo(const QUrl& file) {
    if (!m_toSave) {
        return;
    }
    m_writer.start([this, file, content = *std::exchange(m_toSave, std::nullopt)] {
        const QString name = fileNameOf(file);
        std::function<void()> report = [this, name] { emit done(tr("Saved as %1").arg(name)); };
        try {
            writeChosenFile(file, content.bytes());
        } catch (const std::exception& failure) {
            report = [this, name, cause = qt(message_of(failure))] {
                m_services.workspace.notify()(tr("%1 was not saved. %2. Choose another place.")
                                                  .arg(name, cause)
                                                  .toStdString());
            };
        }
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    });
}

const Match& ExportController::match() const {
    if (const AnalysedGame* review = openReview()) {
        return review->match();
    }
    if (m_play != nullptr && m_play->live() != nullptr) {
        return m_play->live()->match();
    }
    throw Error(tr("Open a game first.").toStdString());
}

const AnalysedGame* ExportController::openReview() const {
    return m_review != nullptr ? m_review->review() : nullptr;
}

LineOfPlay ExportController::shownLine() const {
    return openReview() != nullptr ? m_review->shownLine() : match().line();
}

// Only once match() has found a game.
const BoardScene& ExportController::shownScene() const {
    return *(openReview() != nullptr ? m_review->display() : m_play->display())->board()->scene();
}

QString ExportController::nameForFile() const {
    return qt(match().game().id()) + QDateTime::currentDateTime().toString("-yyyy-MM-dd-HHmm");
}

bool ExportController::showsBeginning() const {
    const LineOfPlay shown = shownLine();
    return shown.length() < match().line().length() &&
           common_length(shown, match().line()) == shown.length();
}

void ExportController::makeContent(const std::string& format, bool isWhole,
                                   std::function<void(Content)> then) {
    const Match& game = match();
    if (format == pictureFormat) {
        then({.picture = pictureOfBoard(shownScene(), m_dark)});
        return;
    }
    if (format == diagramFormat) {
        then({.picture = diagramOfGame(m_services.workspace.plugins(), game,
                                       isWhole ? game.line() : shownLine(), shownScene().turning)});
        return;
    }
    auto write = [record = game.record(), shown = isWhole ? game.line() : shownLine(),
                  format = format, then = std::move(then)](const Variations& variations) {
        then({.text = write_shown(record, variations, shown, format)});
    };
    const std::vector<GameFormat> formats = formats_of(game.game());
    const auto chosen = std::ranges::find(formats, format, &GameFormat::id);
    if (format != native_format &&
        !(isWhole && chosen != formats.end() && chosen->holds_variations)) {
        write(Variations(game.line()));
        return;
    }
    // The store has every variation, even of a review that is still loading.
    m_services.opening.drop_awaited();
    m_services.workspace.store().ask(
        m_services.opening,
        [game = game](OpenStore& store) { return ReviewStore(store, game).load_variations(); },
        [this, write = std::move(write),
         all = openReview() != nullptr ? openReview()->variations() : Variations(game.line())](
            Answer<Variations> answer) mutable {
            // A store that fails is reported, but is all the more reason to save the game.
            m_services.attempt([&] {
                const Variations stored = answer.get();
                for (const LineOfPlay& line : stored.lines()) {
                    all.follow(line);
                }
                all.add_comments(stored.comments());
            });
            write(all);
        });
}

void ExportController::copyAs(const std::string& format, bool isWhole) {
    m_services.attempt([&] {
        const QString message = !isWhole && format == transcript_format && showsBeginning()
                                    ? tr("Copied up to move %1 of %2")
                                          .arg(shownLine().last_number())
                                          .arg(match().line().last_number())
                                    : tr("Copied");
        makeContent(format, isWhole, [this, message](const Content& content) {
            if (content.picture.isNull()) {
                QGuiApplication::clipboard()->setText(qt(std::string(trimmed(content.text))));
            } else {
                QGuiApplication::clipboard()->setImage(content.picture);
            }
            emit done(message);
        });
    });
}

} // namespace kansosen::gui
