#include "gui/review/trial_match.hpp"

#include "gui/setup/ai_choice.hpp"

namespace kansosen::gui {

Match trialMatch(Services& services, const Match& reviewed, LineOfPlay line, Seat person) {
    const std::optional<AiSpec>& facing = reviewed.player(other(person)).ai;
    AiChoice opponent(services, nullptr);
    opponent.offer(reviewed.game(), facing.value_or(reviewed.player(person).ai.value_or(AiSpec())));
    Seating seating{.chooser = person, .origin = Origin::review};
    seating.players.at(other(person)) =
        services.workspace.choices().ai_player(reviewed.game(), opponent.spec());
    return {std::move(line), reviewed.record().options, std::move(seating)};
}

} // namespace kansosen::gui
