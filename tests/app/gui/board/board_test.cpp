// Runs the tst_*.qml files beside it. They play through `table`, which stands in for the app.
#include "core/plugins/tap_reader.hpp"
#include "core/plugins/view_reader.hpp"
#include "framework/core/board/toy_boards.hpp"
#include "gui/board/board_model.hpp"
#include "gui/board/board_painter.hpp"
#include "support/fixtures.hpp"

#include <QAccessible>
#include <QGuiApplication>
#include <QQmlContext>
#include <QQmlEngine>
#include <QQmlExtensionPlugin>
#include <QQuickItem>
#include <QtQuickTest>

Q_IMPORT_QML_PLUGIN(Kansosen_BoardPlugin)

namespace kansosen::gui {

class Table : public QObject {
    Q_OBJECT
    Q_PROPERTY(kansosen::gui::BoardModel* model READ model CONSTANT)
    // The moves chosen on the board, with spaces between them.
    Q_PROPERTY(QString chosen READ chosen)
    Q_PROPERTY(int refusals MEMBER m_refusals)
    // Whether a chosen move is played at once, as between two people.
    Q_PROPERTY(bool playing MEMBER m_playing)

public:
    Table() {
        m_model.setClock([this] { return m_now; });
        connect(&m_model, &BoardModel::tapRefused, this, [this] { ++m_refusals; });
        connect(&m_model, &BoardModel::moveChosen, this, [this](Move move) {
            m_chosen.append(QString::fromStdString(m_positions.back().move_text(move)));
            if (m_playing) {
                advance(move);
            }
        });
    }

    BoardModel* model() { return &m_model; }
    [[nodiscard]] QString chosen() const { return m_chosen.join(' '); }

    // An empty text is the game's own start.
    Q_INVOKABLE void start(const QString& id, const QString& text = {}) {
        const Game game = test::board_game(id.toStdString());
        m_positions = {text.isEmpty() ? game.set_up({}, 0) : game.parse(text.toStdString())};
        m_gameId = id.toStdString();
        m_steps.clear();
        m_chosen.clear();
        m_refusals = 0;
        m_playing = true;
        jump();
        m_model.setInteractive(true);
    }

    Q_INVOKABLE void jump() { show(std::nullopt); }

    Q_INVOKABLE void play(const QString& moves) {
        for (const QString& text : moves.split(' ')) {
            advance(moveOf(text));
        }
    }

    Q_INVOKABLE void takeBack() {
        m_positions.pop_back();
        show(BoardStep{m_steps.takeLast(), true});
    }

    // The board's clock for double taps stands still otherwise.
    Q_INVOKABLE void passTime(int milliseconds) {
        m_now += std::chrono::milliseconds(milliseconds);
    }

    Q_INVOKABLE void setInteractive(bool interactive) { m_model.setInteractive(interactive); }
    Q_INVOKABLE void clear() { m_model.clear(); }

    // Each is "move=value". The first is the best, a value that ends in '!' is proved, and one
    // that ends in '?' was a mistake.
    Q_INVOKABLE void hint(const QStringList& entries) {
        std::vector<MoveHint> hints;
        for (const QString& entry : entries) {
            hints.push_back({moveOf(entry.section('=', 0, 0)),
                             entry.section('=', 1).remove('!').remove('?'), hints.empty(),
                             entry.endsWith('!'),
                             entry.endsWith('?') ? MoveHint::Mistaken : MoveHint::Plain});
        }
        m_model.setHints(std::move(hints));
    }

    // The taps of the last legal move, which is played at once if it is a pass. None at the end.
    Q_INVOKABLE QList<int> nextTaps() {
        while (!m_positions.back().is_over()) {
            const Move move = m_positions.back().legal_moves().back();
            if (const std::vector<Target> taps = m_positions.back().taps(move); !taps.empty()) {
                return {taps.begin(), taps.end()};
            }
            advance(move);
        }
        return {};
    }

    // Each motion of the last step, with its cell and the number of points on its path.
    Q_INVOKABLE QString motions() const {
        const QStringList names =
            QString("grow drop slide fade turn_away turn_in vanish pop carry glide").split(' ');
        QStringList texts;
        for (const PieceMotion& motion : m_model.scene()->motions) {
            texts << QString("%1 %2 by %3")
                         .arg(names.at(static_cast<int>(motion.effect)))
                         .arg(motion.index)
                         .arg(motion.path.size());
        }
        return texts.join(", ");
    }

    // Whether showing a position whose view fails throws GameFault.
    Q_INVOKABLE bool showFaultyView() {
        const Game game = test::board_game(m_gameId);
        ks_game faulty = game.table();
        faulty.view = [](const ks_position*, ks_seat, const ks_canvas*) -> ks_status {
            return KS_FAILED;
        };
        try {
            m_model.show(game, Position::parse(faulty, m_positions.back().text()), 0);
        } catch (const GameFault&) {
            return true;
        }
        return false;
    }

    // A colour of renderView's image, at a point given as shares of its size.
    Q_INVOKABLE QColor renderedAt(qreal x, qreal y, qreal pixelRatio) const {
        const QImage image =
            renderView(test::board_game(m_gameId), read_view(m_positions.back(), 0), {100, 100},
                       true, pixelRatio);
        return image.pixelColor(qRound(x * 100 * pixelRatio), qRound(y * 100 * pixelRatio));
    }

    // What a screen reader says for the board's button with that index.
    Q_INVOKABLE static QString spokenName(QQuickItem* board, int index) {
        QAccessibleInterface* button = buttonOf(board, index);
        return button != nullptr ? button->text(QAccessible::Name) : QString();
    }

    Q_INVOKABLE static void pressAsScreenReader(QQuickItem* board, int index) {
        buttonOf(board, index)
            ->actionInterface()
            ->doAction(QAccessibleActionInterface::pressAction());
    }

private:
    static QAccessibleInterface* buttonOf(QQuickItem* board, int index) {
        QAccessibleInterface* child = QAccessible::queryAccessibleInterface(board)->child(index);
        return child != nullptr && child->role() == QAccessible::Button ? child : nullptr;
    }

    [[nodiscard]] Move moveOf(const QString& text) const {
        for (const Move move : m_positions.back().legal_moves()) {
            if (m_positions.back().move_text(move) == text.toStdString()) {
                return move;
            }
        }
        qFatal("%s is not legal", qPrintable(text));
    }

    void advance(Move move) {
        m_steps.append(read_taps(m_positions.back(), move));
        m_positions.push_back(m_positions.back().after(move));
        show(BoardStep{m_steps.last()});
    }

    void show(const std::optional<BoardStep>& step) {
        m_model.show(test::board_game(m_gameId), m_positions.back(), 0, step);
        m_model.setLastMove(m_steps.value(m_steps.size() - 1));
    }

    BoardModel m_model;
    BoardModel::Clock::time_point m_now;
    std::string m_gameId;
    std::vector<Position> m_positions;
    QList<std::vector<Tap>> m_steps;
    QStringList m_chosen;
    int m_refusals = 0;
    bool m_playing = true;
};

class BoardTestSetup : public QObject {
    Q_OBJECT

public slots:
    void applicationAvailable() { QGuiApplication::setFont(QFont("Inter")); }

    void qmlEngineAvailable(QQmlEngine* engine) {
        engine->addImportPath("qrc:/qt/qml");
        auto* table = new Table;
        table->setParent(engine);
        engine->rootContext()->setContextProperty("table", table);
    }
};

} // namespace kansosen::gui

QUICK_TEST_MAIN_WITH_SETUP(board, kansosen::gui::BoardTestSetup)

#include "board_test.moc"
