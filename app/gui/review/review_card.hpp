#pragma once

#include "core/review/live_review.hpp"

#include <QCoreApplication>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace kansosen::gui {

// What the review and practice pages say about the position on the board.
struct ReviewCard {
    Q_GADGET
    QML_VALUE_TYPE(reviewCard)
    Q_PROPERTY(QString headline MEMBER headline CONSTANT)
    Q_PROPERTY(QString reasons MEMBER reasons CONSTANT)
    Q_PROPERTY(QStringList reasonCodes MEMBER reasonCodes CONSTANT)
    Q_PROPERTY(QString advice MEMBER advice CONSTANT)
    Q_PROPERTY(QString basis MEMBER basis CONSTANT)
    Q_PROPERTY(bool isProved MEMBER isProved CONSTANT)
    Q_PROPERTY(bool isGood MEMBER isGood CONSTANT)
    Q_PROPERTY(bool isDoubtful MEMBER isDoubtful CONSTANT)
    Q_PROPERTY(bool isBad MEMBER isBad CONSTANT)
    Q_DECLARE_TR_FUNCTIONS(ReviewCard)

public:
    void setVerdict(const Verdict& verdict);
    void setReasons(const std::vector<Explanation>& found);
    void addSentence(const QString& sentence);
    void setAdvice(const LineOfPlay& line, const MoveValue& best, Seat you);
    void setProved(bool proved);

    bool operator==(const ReviewCard&) const = default;

    QString headline;
    QString reasons;
    QStringList reasonCodes; // The most telling first.
    QString advice;
    QString basis; // Whether what the card says is proved or estimated.
    bool isProved = false;
    bool isGood = false;
    bool isDoubtful = false;
    bool isBad = false;
};

// Who played an imported game, and where.
struct ImportHeading {
    Q_GADGET
    QML_VALUE_TYPE(importHeading)
    Q_PROPERTY(bool isImported MEMBER isImported CONSTANT)
    Q_PROPERTY(bool hasMoves MEMBER hasMoves CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString occasion MEMBER occasion CONSTANT)
    Q_PROPERTY(QString result MEMBER result CONSTANT)
    Q_PROPERTY(QStringList sides MEMBER sides CONSTANT)
    Q_PROPERTY(int ownSeat MEMBER ownSeat CONSTANT)

public:
    bool operator==(const ImportHeading&) const = default;

    bool isImported = false;
    bool hasMoves = false;
    QString title;
    QString occasion;
    QString result;
    QStringList sides; // "Black: Ann", by seat.
    int ownSeat = nobody;
};

ImportHeading importHeading(const Match& match, const Registry& plugins);

// Each may throw GameFault. `line` is the game or a variation, and `ply` is on the board.
ReviewCard summaryCard(const LiveReview& live, const Registry& plugins, bool isAnalysed);
ReviewCard moveCard(const AnalysedGame& review, std::size_t ply, bool isAnalysed);
ReviewCard variationCard(const AnalysedGame& review, const LineOfPlay& line, std::size_t ply);

} // namespace kansosen::gui
