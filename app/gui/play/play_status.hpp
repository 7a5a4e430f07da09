#pragma once

#include "core/play/live_match.hpp"

#include <QCoreApplication>
#include <QString>
#include <QtQml/qqmlregistration.h>

namespace kansosen::gui {

// What the play page says and offers.
struct PlayStatus {
    Q_GADGET
    QML_VALUE_TYPE(playStatus)
    Q_PROPERTY(QString announcement MEMBER announcement CONSTANT)
    Q_PROPERTY(QString lastMove MEMBER lastMove CONSTANT)
    Q_PROPERTY(QString result MEMBER result CONSTANT)
    Q_PROPERTY(QString resultNote MEMBER resultNote CONSTANT)
    Q_PROPERTY(QString aiError MEMBER aiError CONSTANT)
    Q_PROPERTY(QString warning MEMBER warning CONSTANT)
    Q_PROPERTY(bool isOver MEMBER isOver CONSTANT)
    Q_PROPERTY(bool isLost MEMBER isLost CONSTANT)
    Q_PROPERTY(bool isWatched MEMBER isWatched CONSTANT)
    Q_PROPERTY(bool isTrial MEMBER isTrial CONSTANT)
    Q_PROPERTY(bool isCounted MEMBER isCounted CONSTANT)
    Q_PROPERTY(bool isThinking MEMBER isThinking CONSTANT)
    Q_PROPERTY(bool awaitsPerson MEMBER awaitsPerson CONSTANT)
    Q_PROPERTY(int hintStep MEMBER hintStep CONSTANT)
    Q_PROPERTY(bool canPass MEMBER canPass CONSTANT)
    Q_PROPERTY(bool canTakeBack MEMBER canTakeBack CONSTANT)
    Q_PROPERTY(bool canResign MEMBER canResign CONSTANT)
    Q_DECLARE_TR_FUNCTIONS(PlayStatus)

public:
    QString announcement; // Of a pass.
    QString lastMove;     // As a sentence.
    QString result;
    QString resultNote; // How the game counts.
    QString aiError;
    QString warning; // The coach's.
    bool isOver = false;
    bool isLost = false;
    bool isWatched = false; // Two AIs play.
    bool isTrial = false;   // Played from review, so never a result.
    bool isCounted = false;
    bool isThinking = false;
    bool awaitsPerson = false;
    int hintStep = 0; // A HintStep.
    bool canPass = false;
    bool canTakeBack = false;
    bool canResign = false;
};

// May throw GameFault.
PlayStatus statusOf(const LiveMatch& live);

// The pass that the side to move may choose, if there is one.
std::optional<Move> passIn(const Position& position);

} // namespace kansosen::gui
