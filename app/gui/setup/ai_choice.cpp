#include "gui/setup/ai_choice.hpp"

#include "core/record/wording.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

AiChoice::AiChoice(Services& services, QObject* parent) : QObject(parent), m_services(services) {}

void AiChoice::offer(const Game& game, const AiSpec& wanted) {
    m_game = game;
    m_strategies = m_services.workspace.choices().opponents_for(game);
    const auto found = std::ranges::find(m_strategies, wanted.id, &Strategy::id);
    const bool isThere = found != m_strategies.end();
    setIndex(isThere ? static_cast<int>(found - m_strategies.begin()) : 0);
    if (isThere && wanted.level != 0) {
        setLevel(static_cast<int>(wanted.level));
    }
}

AiSpec AiChoice::spec() const {
    if (chosen() == nullptr) {
        throw Error(tr("No installed AI plays this game. Enable or install one under Plugins.")
                        .toStdString());
    }
    return {.id = chosen()->id(), .level = m_level};
}

QStringList AiChoice::names() const {
    QStringList all;
    for (const Strategy& strategy : m_strategies) {
        all << qt(strategy.name());
    }
    return all;
}

void AiChoice::setIndex(int index) {
    m_index = index;
    m_level = chosen() != nullptr ? chosen()->default_level(m_game.value()) : 1;
    emit changed();
}

QString AiChoice::summary() const {
    return chosen() != nullptr ? qt(chosen()->summary()) : QString();
}

void AiChoice::setLevel(int level) {
    m_level = static_cast<std::uint32_t>(std::clamp(level, 1, levelCount()));
    emit changed();
}

int AiChoice::levelCount() const {
    return chosen() != nullptr ? static_cast<int>(chosen()->level_count()) : 1;
}

QString AiChoice::levelName() const {
    if (chosen() == nullptr) {
        return {};
    }
    const QString name = qt(chosen()->level_name(m_level));
    const int rating = chosen()->rating(m_level);
    return rating != 0 ? tr("%1, rated %2").arg(name, QString::number(rating)) : name;
}

QString AiChoice::description() const {
    return chosen() != nullptr ? qt(describe_ai(m_services.workspace.plugins(), spec()))
                               : tr("No AI");
}

const Strategy* AiChoice::chosen() const {
    return m_index >= 0 && m_index < std::ssize(m_strategies) ? &m_strategies[m_index] : nullptr;
}

} // namespace kansosen::gui
