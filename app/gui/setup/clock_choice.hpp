#pragma once

#include "core/record/clock.hpp"

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace kansosen::gui {

// The clock for a new game: none, a usual one, or the player's own.
class ClockChoice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.setup.clock")
    Q_PROPERTY(QStringList labels READ labels NOTIFY changed)
    Q_PROPERTY(int current READ current WRITE choose NOTIFY changed)
    Q_PROPERTY(bool isCustom MEMBER m_isCustom NOTIFY changed)
    // Each side's time, which is 0 for no clock, and the increment.
    Q_PROPERTY(int seconds MEMBER m_seconds NOTIFY changed)
    Q_PROPERTY(int increment MEMBER m_increment NOTIFY changed)

public:
    using QObject::QObject;

    // As it is kept among the preferences, where it is empty for no clock.
    void recall(const std::string& text);
    [[nodiscard]] std::string text() const;

    [[nodiscard]] std::optional<TimeControl> control() const;
    [[nodiscard]] static QStringList labels();
    [[nodiscard]] int current() const;
    void choose(int index);

signals:
    void changed();

private:
    int m_seconds = 0;
    int m_increment = 0;
    bool m_isCustom = false;
};

} // namespace kansosen::gui
