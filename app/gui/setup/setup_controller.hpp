#pragma once

#include "core/record/match.hpp"
#include "gui/board/board_model.hpp"
#include "gui/setup/ai_choice.hpp"
#include "gui/setup/clock_choice.hpp"
#include "gui/setup/line_choice.hpp"
#include "gui/setup/option_form.hpp"

namespace kansosen::gui {

// The choices for a new game, which are remembered for each game.
class SetupController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.setup")
    Q_PROPERTY(kansosen::gui::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(kansosen::gui::OptionForm* options READ options CONSTANT)
    Q_PROPERTY(kansosen::gui::AiChoice* opponent READ opponent CONSTANT)
    // Takes the first seat when two AIs play.
    Q_PROPERTY(kansosen::gui::AiChoice* rival READ rival CONSTANT)
    Q_PROPERTY(kansosen::gui::ClockChoice* clock READ clock CONSTANT)
    Q_PROPERTY(kansosen::gui::LineChoice* line READ line CONSTANT)
    Q_PROPERTY(QString gameId READ gameId NOTIFY changed)
    Q_PROPERTY(QString gameName READ gameName NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString rules READ rules NOTIFY changed)
    Q_PROPERTY(QString startHelp READ startHelp NOTIFY changed)
    Q_PROPERTY(QString startText READ startText NOTIFY changed)
    Q_PROPERTY(QString variantName READ variantName NOTIFY changed)
    Q_PROPERTY(QStringList seatNames READ seatNames NOTIFY changed)
    Q_PROPERTY(bool isPuzzle READ isPuzzle NOTIFY changed)
    Q_PROPERTY(bool isEdited MEMBER m_isEdited NOTIFY changed)
    Q_PROPERTY(int firstSeat MEMBER m_firstSeat NOTIFY changed)
    Q_PROPERTY(Mode mode MEMBER m_mode NOTIFY changed)
    Q_PROPERTY(Side side MEMBER m_side NOTIFY changed)

public:
    enum Mode { AgainstAi, TwoPeople, TwoAis };
    Q_ENUM(Mode)
    enum Side { First, Second, Either };
    Q_ENUM(Side)
    enum Background { Newcomer, HasPlayed, Strong }; // In the order of Experience.
    Q_ENUM(Background)

    SetupController(Services& services, QObject* parent);

    // Recalls the last choices for the game, and deals a start. False after telling the user why
    // not.
    Q_INVOKABLE bool prepare(const QString& gameId);
    // An opponent without an id stands for "Match me".
    bool prepareAgainst(const QString& gameId, const AiSpec& opponent);
    // For the start of a line from the editor.
    bool prepareFrom(const LineOfPlay& line);
    Q_INVOKABLE void deal();

    // Takes a start that the player typed. Answers why it cannot, or nothing.
    Q_INVOKABLE QString useStart(const QString& text);

    // Whether to ask about the player's experience of the prepared game before it starts.
    Q_INVOKABLE bool isNewToGame() const { return m_game && m_services.ratings.is_new_to(*m_game); }
    Q_INVOKABLE void answer(kansosen::gui::SetupController::Background background);

    Q_INVOKABLE void start();

    // Keeps the choices for the next game without starting one, if any was changed.
    Q_INVOKABLE void remember();

    [[nodiscard]] BoardModel* board() { return &m_board; }
    [[nodiscard]] OptionForm* options() { return &m_options; }
    [[nodiscard]] AiChoice* opponent() { return &m_opponent; }
    [[nodiscard]] AiChoice* rival() { return &m_rival; }
    [[nodiscard]] ClockChoice* clock() { return &m_clock; }
    [[nodiscard]] LineChoice* line() { return &m_line; }
    [[nodiscard]] QString gameId() const;
    [[nodiscard]] QString gameName() const;
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString rules() const;
    [[nodiscard]] QString startHelp() const;
    [[nodiscard]] QString startText() const { return m_startText; }
    [[nodiscard]] QString variantName() const;
    [[nodiscard]] QStringList seatNames() const;
    [[nodiscard]] bool isPuzzle() const { return m_game && m_game->is_puzzle() && !m_isEdited; }

signals:
    void changed();
    void matchWanted(const kansosen::Match& match);

private:
    void offerMatch(bool isWanted);
    [[nodiscard]] Preferences::Values choices() const;
    void keepChoices();
    void dealFor(const Game& game);
    void setStart(const Game& game, Position start, OptionValues stated, bool isTyped);
    [[nodiscard]] Seating seating() const;

    Services& m_services;
    BoardModel m_board;
    OptionForm m_options;
    AiChoice m_opponent;
    AiChoice m_rival;
    ClockChoice m_clock{this};
    LineChoice m_line{m_services, this};
    Mode m_mode = AgainstAi;
    Side m_side = First;
    std::optional<Game> m_game;
    std::optional<Position> m_start; // Present whenever m_game is.
    Preferences::Values m_offered;   // The choices as they were prepared or last kept.
    OptionValues m_stated;
    QString m_startText;
    bool m_isTyped = false;
    bool m_isEdited = false;
    Seat m_firstSeat = 0;
};

} // namespace kansosen::gui
