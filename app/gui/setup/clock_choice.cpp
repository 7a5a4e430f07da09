#include "gui/setup/clock_choice.hpp"

namespace kansosen::gui {
namespace {

// Seconds for the game and for each move. The choice after these is the player's own.
constexpr std::array<std::pair<int, int>, 5> usualClocks{
    {{0, 0}, {60, 0}, {180, 2}, {300, 0}, {1200, 0}}};
constexpr int customClock = usualClocks.size();

int usualClockIndex(int seconds, int increment) {
    return static_cast<int>(std::ranges::find(usualClocks, std::pair(seconds, increment)) -
                            usualClocks.begin());
}

} // namespace

void ClockChoice::recall(const std::string& text) {
    const TimeControl known = parse_time_control(text).value_or(TimeControl());
    m_seconds = known.initial_ms / 1000;
    m_increment = known.increment_ms / 1000;
    m_isCustom = usualClockIndex(m_seconds, m_increment) == customClock;
    emit changed();
}

std::string ClockChoice::text() const {
    const std::optional<TimeControl> chosen = control();
    return chosen ? write_time_control(*chosen) : "";
}

std::optional<TimeControl> ClockChoice::control() const {
    return m_seconds > 0 ? std::optional(TimeControl{m_seconds * 1000, m_increment * 1000})
                         : std::nullopt;
}

QStringList ClockChoice::labels() {
    QStringList all;
    for (const auto& [seconds, increment] : usualClocks) {
        all << (seconds == 0     ? tr("No clock")
                : increment == 0 ? tr("%1 min").arg(seconds / 60)
                                 : tr("%1 min + %2 s").arg(seconds / 60).arg(increment));
    }
    return all << tr("Custom");
}

int ClockChoice::current() const {
    return m_isCustom ? customClock : usualClockIndex(m_seconds, m_increment);
}

void ClockChoice::choose(int index) {
    constexpr int firstCustomSeconds = 600;
    m_isCustom = index < 0 || index >= customClock;
    if (!m_isCustom) {
        std::tie(m_seconds, m_increment) = usualClocks.at(static_cast<std::size_t>(index));
    } else if (m_seconds == 0) {
        m_seconds = firstCustomSeconds;
    }
    emit changed();
}

} // namespace kansosen::gui
