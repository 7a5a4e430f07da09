#include "gui/setup/ai_choice.hpp"

#include "core/record/wording.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

AiChoice::AiChoice(Services& services, QObject* parent) : QObject(parent), m_services(services) {}

void AiChoice::offer(const Game& game, const AiSpec& wanted) {
    m_game = game;
    m_strategies = m_services.workspace.choices().opponents_for(game);
    m_match.reset();
    pick(wanted);
}

void AiChoice::offerMatch(std::optional<AiSpec> match, bool isWanted) {
    m_match = std::move(match);
    setMatched(isWanted);
}

void AiChoice::setMatched(bool isMatched) {
    if (isMatched && m_match) {
        pick(*m_match);
    } else {
        m_tenths = 0;
    }
    m_isMatched = isMatched && m_match;
    emit changed();
}

void AiChoice::pick(const AiSpec& wanted) {
    const auto found = std::ranges::find(m_strategies, wanted.id, &Strategy::id);
    const bool isThere = found != m_strategies.end();
    setIndex(isThere ? static_cast<int>(found - m_strategies.begin()) : 0);
    if (isThere && wanted.level != 0) {
        setLevel(static_cast<int>(wanted.level));
        m_tenths = level() < levelCount() ? wanted.tenths : 0;
        emit changed();
    }
}

AiSpec AiChoice::spec() const {
    if (chosen() == nullptr) {
        throw Error(tr("Nobody here plays this game. Turn an AI on under Plugins.").toStdString());
    }
    return {.id = chosen()->id(), .level = m_level, .tenths = m_tenths};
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
    m_tenths = 0;
    m_isMatched = false;
    m_level = chosen() != nullptr ? chosen()->default_level(m_game.value()) : 1;
    emit changed();
}

QString AiChoice::summary() const {
    return chosen() != nullptr ? qt(chosen()->summary()) : QString();
}

void AiChoice::setLevel(int level) {
    m_level = static_cast<std::uint32_t>(std::clamp(level, 1, levelCount()));
    m_tenths = 0;
    m_isMatched = false;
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
    const std::optional<double> rating = strength_of(m_services.workspace.plugins(), spec());
    return rating ? tr("%1, rated %2").arg(name, QString::number(qRound(*rating))) : name;
}

QString AiChoice::levelText() const {
    return chosen() != nullptr ? qt(spec().level_text()) : QString();
}

QString AiChoice::description() const {
    return chosen() != nullptr ? qt(describe_ai(m_services.workspace.plugins(), spec()))
                               : tr("No opponent");
}

const Strategy* AiChoice::chosen() const {
    return m_index >= 0 && m_index < std::ssize(m_strategies) ? &m_strategies[m_index] : nullptr;
}

} // namespace kansosen::gui
