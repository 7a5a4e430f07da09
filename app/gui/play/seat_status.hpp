#pragma once

#include <QObject>
#include <QString>
#include <QtQml/qqmlregistration.h>

namespace kansosen::gui {

// What a player's card shows.
struct SeatStatus {
    Q_GADGET
    QML_VALUE_TYPE(seatStatus)
    Q_PROPERTY(int seat MEMBER seat CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(bool isAi MEMBER isAi CONSTANT)
    Q_PROPERTY(bool toMove MEMBER toMove CONSTANT)
    Q_PROPERTY(bool hasScore MEMBER hasScore CONSTANT)
    Q_PROPERTY(double score MEMBER score CONSTANT)

public:
    int seat = 0;
    QString name;
    QString detail;
    bool isAi = false;
    bool toMove = false;
    bool hasScore = false;
    double score = 0;
};

} // namespace kansosen::gui
