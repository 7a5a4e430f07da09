#pragma once

#include "core/record/match.hpp"

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace kansosen::gui {

// What the two clocks of a game in play show.
class ClockDisplay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.play.clocks")
    // Both by seat. The texts are empty in a game without a clock.
    Q_PROPERTY(QStringList texts MEMBER m_texts NOTIFY changed)
    Q_PROPERTY(QList<bool> areLow MEMBER m_areLow NOTIFY changed)

public:
    using QObject::QObject;

    // For another game, whose players have not been warned yet.
    void forget() { m_areWarned = {}; }
    void show(const Match& match);

signals:
    void changed();
    // Once a game for each person.
    void ranLow(const QString& sentence);

private:
    void warn(const Match& match, Seat seat, std::int32_t left);

    QStringList m_texts{QString(), QString()};
    QList<bool> m_areLow{false, false};
    std::array<bool, 2> m_areWarned{};
};

} // namespace kansosen::gui
