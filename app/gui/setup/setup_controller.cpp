#include "gui/setup/setup_controller.hpp"

#include "core/base/identity.hpp"
#include "core/edit/position_editor.hpp"
#include "core/history/steered_game.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {
namespace {

// As stored, in the order of the enumerations.
using ChoiceWords = std::array<std::string_view, 3>;
constexpr ChoiceWords modeWords{"against-ai", "two-people", "two-ais"};
constexpr ChoiceWords sideWords{"first", "second", "either"};

template <class Choice> Choice recalled(const ChoiceWords& words, const std::string& word) {
    const auto index = std::find(words.begin(), words.end(), word) - words.begin();
    return static_cast<Choice>(index < std::ssize(words) ? index : 0);
}

AiSpec recalledAi(const std::string& text) {
    try {
        return AiSpec::parse(text);
    } catch (const Error&) {
        return {};
    }
}

} // namespace

SetupController::SetupController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_board(this), m_options(services, this),
      m_opponent(services, this), m_rival(services, this) {
    connect(&m_options, &OptionForm::edited, this, &SetupController::deal);
    connect(this, &SetupController::changed, &m_line, [this] {
        const bool hasSide = m_mode == AgainstAi && m_side != Either;
        m_line.fit(m_startText.toStdString(), hasSide ? Seat{m_side} : nobody);
    });
}

bool SetupController::prepare(const QString& gameId) {
    return m_services.attempt([&] {
        const Game game = m_services.workspace.plugins().game(gameId.toStdString());
        dealFor(game);
        Preferences::Values last = m_services.workspace.preferences().under(last_choices_key(game));
        m_mode = recalled<Mode>(modeWords, last["mode"]);
        m_side = recalled<Side>(sideWords, last["side"]);
        m_clock.recall(last["clock"]);
        m_opponent.offer(game, recalledAi(last["opponent"]));
        m_rival.offer(game, recalledAi(last["rival"]));
        offerMatch(wants_match(m_services.workspace.preferences(), game));
        m_options.edit(game);
        m_line.offer(game);
        m_offered = choices();
        emit changed();
    });
}

bool SetupController::prepareAgainst(const QString& gameId, const AiSpec& opponent) {
    return prepare(gameId) && m_services.attempt([&] {
        m_mode = AgainstAi;
        m_opponent.offer(m_game.value(), opponent);
        offerMatch(opponent.id.empty());
        emit changed();
    });
}

bool SetupController::prepareFrom(const LineOfPlay& line) {
    return prepare(qt(line.game().id())) && m_services.attempt([&] {
        setStart(line.game(), line.start(), {}, true);
        m_isEdited = true;
        m_firstSeat = line.current().to_move();
        emit changed();
    });
}

void SetupController::deal() {
    m_services.attempt([this] { dealFor(m_game.value()); });
}

QString SetupController::useStart(const QString& text) {
    try {
        const Game game = m_game.value();
        Position start = game.parse(text.toStdString());
        game.check_start(start, {});
        setStart(game, std::move(start), {}, true);
        return {};
    } catch (const std::exception& failure) {
        return qt(message_of(failure));
    }
}

void SetupController::answer(Background background) {
    m_services.attempt([&] {
        state_experience(m_services.workspace.preferences(), m_game.value(),
                         static_cast<Experience>(background));
        offerMatch(true);
    });
}

void SetupController::start() {
    m_services.attempt([this] {
        const Match match(LineOfPlay(m_game.value(), m_start.value()), m_stated, seating());
        keepChoices();
        const std::optional<RepertoireLine>& into = m_line.chosen();
        emit matchWanted(into ? steered_into(match, into->line) : match);
    });
}

void SetupController::remember() {
    m_services.attempt([this] {
        if (choices() != m_offered) {
            keepChoices();
        }
    });
}

void SetupController::offerMatch(bool isWanted) {
    const Game& game = m_game.value();
    const Preferences& preferences = m_services.workspace.preferences();
    const AiSpec last = recalledAi(preferences.get(last_choices_key(game) + "opponent"));
    // While the store is slow or away, the last match is the best guess.
    const bool mustGuess =
        !m_services.ratings.has_read() && wants_match(preferences, game) && !last.id.empty();
    m_opponent.offerMatch(mustGuess ? last : m_services.ratings.match_for(game), isWanted);
}

Preferences::Values SetupController::choices() const {
    const std::string key = last_choices_key(m_game.value());
    Preferences::Values values{{key + "mode", std::string(modeWords.at(m_mode))},
                               {key + "side", std::string(sideWords.at(m_side))},
                               {key + "clock", m_clock.text()}};
    if (!m_opponent.names().isEmpty()) {
        values.merge(opponent_choice(m_game.value(), m_opponent.spec(), m_opponent.isMatched()));
        values[key + "rival"] = m_rival.spec().text();
    }
    return values;
}

void SetupController::keepChoices() {
    m_offered = choices();
    m_services.workspace.preferences().set(m_offered);
}

QString SetupController::gameId() const {
    return m_game ? qt(m_game->id()) : QString();
}

QString SetupController::gameName() const {
    return m_game ? qt(m_game->name()) : QString();
}

QString SetupController::summary() const {
    return m_game ? qt(m_game->summary()) : QString();
}

QString SetupController::rules() const {
    return m_game && !m_game->rules().empty() ? qt(m_game->rules()) : summary();
}

QString SetupController::startHelp() const {
    return m_game ? qt(m_game->start_help()) : QString();
}

QString SetupController::variantName() const {
    if (!m_game) {
        return {};
    }
    return m_isTyped ? tr("Your own board") : qt(m_game->variant_name(m_game->variant(m_stated)));
}

QStringList SetupController::seatNames() const {
    if (!m_game) {
        return {QString(), QString()};
    }
    return {qt(m_game->seat_name(0)), qt(m_game->seat_name(1))};
}

void SetupController::dealFor(const Game& game) {
    const OptionValues values =
        completed_values(game.options(), m_services.workspace.choices().options_for(game));
    setStart(game, game.set_up(values, random_seed()), values, false);
}

void SetupController::setStart(const Game& game, Position start, OptionValues stated,
                               bool isTyped) {
    const QString text = qt(start.text());
    m_board.show(game, start, 0);
    m_board.setInteractive(false);
    m_game = game;
    m_start = std::move(start);
    m_startText = text;
    m_stated = std::move(stated);
    m_isTyped = isTyped;
    m_isEdited = false;
    m_firstSeat = 0;
    emit changed();
}

Seating SetupController::seating() const {
    const auto seated = [this](const AiChoice& choice) {
        return m_services.workspace.choices().ai_player(m_game.value(), choice.spec());
    };
    Seating result{.clock = m_mode != TwoAis ? m_clock.control() : std::nullopt};
    if (m_isEdited) {
        result.origin = origin_from_editor(m_game.value(), m_start.value());
    }
    if (m_mode == TwoAis) {
        result.players = {seated(m_rival), seated(m_opponent)};
    } else if (m_mode == AgainstAi) {
        const Seat person = m_side == Either ? static_cast<Seat>(random_seed() % 2) : Seat{m_side};
        result.players.at(other(person)) = seated(m_opponent);
        result.chooser = m_side == Either ? nobody : person;
    }
    return result;
}

} // namespace kansosen::gui
