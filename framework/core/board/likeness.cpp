#include "core/board/likeness.hpp"

namespace kansosen {

std::optional<std::map<Target, Target>> turned_targets(const std::vector<TargetArea>& areas,
                                                       unsigned kind) {
    Point middle{};
    for (const TargetArea& area : areas) {
        middle.x += center_of(area.bounds).x / static_cast<float>(areas.size());
        middle.y += center_of(area.bounds).y / static_cast<float>(areas.size());
    }
    std::map<Target, Target> map;
    for (const TargetArea& area : areas) {
        float across = (center_of(area.bounds).x - middle.x) * ((kind & 1U) != 0 ? -1.F : 1.F);
        float down = (center_of(area.bounds).y - middle.y) * ((kind & 2U) != 0 ? -1.F : 1.F);
        if ((kind & 4U) != 0) {
            std::swap(across, down);
        }
        const float tolerance = std::min(area.bounds.width, area.bounds.height) / 10;
        const auto found = std::ranges::find_if(areas, [&](const TargetArea& other) {
            return distance_between(center_of(other.bounds),
                                    {middle.x + across, middle.y + down}) <= tolerance;
        });
        if (found == areas.end()) {
            return std::nullopt;
        }
        map[area.target] = found->target;
    }
    return map;
}

bool stand_alike(const Position& one, const Position& other) {
    if (one.to_move() != other.to_move() || one.scores() != other.scores()) {
        return false;
    }
    return one.is_over() ? one.outcome().winner == other.outcome().winner
                         : one.legal_moves().size() == other.legal_moves().size();
}

} // namespace kansosen
