#pragma once

#include "gui/common/services.hpp"

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace kansosen::gui {

// Picks one of the AIs that play a game, and its level.
class AiChoice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Controllers own their choices")
    Q_PROPERTY(QStringList names READ names NOTIFY changed)
    Q_PROPERTY(int index READ index WRITE setIndex NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(int level READ level WRITE setLevel NOTIFY changed)
    // "3", or between levels "3.4".
    Q_PROPERTY(QString levelText READ levelText NOTIFY changed)
    Q_PROPERTY(int levelCount READ levelCount NOTIFY changed)
    Q_PROPERTY(QString levelName READ levelName NOTIFY changed)
    Q_PROPERTY(QString description READ description NOTIFY changed)
    // Whether the choice follows the player's rating. Picking an AI or a level ends that.
    Q_PROPERTY(bool isMatched READ isMatched WRITE setMatched NOTIFY changed)
    Q_PROPERTY(bool canMatch READ canMatch NOTIFY changed)

public:
    AiChoice(Services& services, QObject* parent);

    // Starts from `wanted`, or from the game's default opponent if that cannot play.
    void offer(const Game& game, const AiSpec& wanted);
    // After offer(). `match` is what "Match me" stands for, if anything.
    void offerMatch(std::optional<AiSpec> match, bool isWanted);

    // Throws Error if no AI plays the game.
    [[nodiscard]] AiSpec spec() const;

    [[nodiscard]] QStringList names() const;
    [[nodiscard]] int index() const { return m_index; }
    void setIndex(int index);
    [[nodiscard]] QString summary() const;
    [[nodiscard]] int level() const { return static_cast<int>(m_level); }
    void setLevel(int level);
    [[nodiscard]] int levelCount() const;
    [[nodiscard]] QString levelName() const;
    [[nodiscard]] QString description() const;
    [[nodiscard]] QString levelText() const;
    [[nodiscard]] bool isMatched() const { return m_isMatched; }
    void setMatched(bool isMatched);
    [[nodiscard]] bool canMatch() const { return m_match.has_value(); }

signals:
    void changed();

private:
    [[nodiscard]] const Strategy* chosen() const;
    void pick(const AiSpec& wanted);

    Services& m_services;
    std::optional<Game> m_game;
    std::vector<Strategy> m_strategies;
    int m_index = 0;
    std::uint32_t m_level = 1;
    std::uint32_t m_tenths = 0;
    std::optional<AiSpec> m_match;
    bool m_isMatched = false;
};

} // namespace kansosen::gui
