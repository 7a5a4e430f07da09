#include "core/board/symmetry.hpp"

#include "core/board/likeness.hpp"
#include "core/plugins/view_reader.hpp"

#include <kansosen/sdk/random.hpp>

namespace kansosen {
namespace {

constexpr int trial_games = 8;
constexpr int longest_trial = 300; // Plies.
constexpr std::size_t most_targets = 400;

// The move of `there` that looks like `move` of `here`, once the board is turned.
std::optional<Move> image_of(const TargetMap& map, const Position& here, Move move,
                             const Position& there) {
    if (map.empty()) {
        return move;
    }
    std::vector<Target> taps = here.taps(move);
    for (Target& tap : taps) {
        if (const auto found = map.find(tap); found != map.end()) {
            tap = found->second;
        } else if (tap < KS_FIRST_CHOICE) {
            tap = KS_NO_TARGET;
        }
    }
    for (const Move candidate : there.legal_moves()) {
        if (there.taps(candidate) == taps) {
            return candidate;
        }
    }
    return std::nullopt;
}

TargetMap inverse_of(const TargetMap& map) {
    TargetMap inverse;
    for (const auto& [from, to] : map) {
        inverse[to] = from;
    }
    return inverse;
}

// A random game and its image must be alike at every ply.
bool survives_trial(const TargetMap& map, const Position& start, Random& random) {
    Position here = start;
    Position there = start;
    for (int ply = 0; ply < longest_trial && !here.is_over(); ++ply) {
        const Move move = random.pick(here.legal_moves());
        const std::optional<Move> image = image_of(map, here, move, there);
        if (!image) {
            return false;
        }
        here.play(move);
        there.play(*image);
        if (!stand_alike(here, there)) {
            return false;
        }
    }
    return true;
}

bool keeps_rules(const TargetMap& map, const Position& start) {
    Random random(1);
    for (int trial = 0; trial < trial_games; ++trial) {
        if (!survives_trial(map, start, random)) {
            return false;
        }
    }
    return true;
}

bool comes_before(const LineOfPlay& one, const LineOfPlay& other) {
    return std::ranges::lexicographical_compare(one.moves(), other.moves(), {}, &PlayedMove::move,
                                                &PlayedMove::move);
}

} // namespace

// The trials cannot promise that the image is alike all the way.
std::optional<LineOfPlay> image_of_line(const TargetMap& map, const LineOfPlay& line) {
    LineOfPlay image = line.up_to(0);
    for (std::size_t ply = 0; ply < line.length(); ++ply) {
        const auto move = image_of(map, line.at(ply), line.moves()[ply].move, image.current());
        if (!move) {
            return std::nullopt;
        }
        image.play(*move);
    }
    const bool is_alike =
        stand_alike(line.current(), image.current()) &&
        std::ranges::all_of(line.current().legal_moves(), [&](Move move) {
            return image_of(map, line.current(), move, image.current()).has_value();
        });
    return is_alike ? std::optional(std::move(image)) : std::nullopt;
}

std::vector<Move> Orientation::original_line(Move move, std::span<const Move> line) const {
    const TargetMap& way_back = *m_images.at(move).way_back;
    Position standard = m_standard.current();
    Position original = m_original;
    std::vector<Move> moves;
    for (const Move step : line) {
        const std::optional<Move> image =
            moves.empty() ? move : image_of(way_back, standard, step, original);
        if (!image) {
            break;
        }
        moves.push_back(*image);
        standard.play(step);
        original.play(*image);
    }
    return moves;
}

Symmetries::Symmetries(const Position& start) : m_all{{{}, std::make_shared<TargetMap>()}} {
    const std::vector<TargetArea> areas = target_areas(read_view(start, 0));
    for (unsigned kind = 1; kind < 8 && areas.size() <= most_targets; ++kind) {
        const std::optional<TargetMap> map = turned_targets(areas, kind);
        const auto stays = [](const auto& pair) { return pair.first == pair.second; };
        if (map && !std::ranges::all_of(*map, stays) &&
            std::ranges::count(m_all, *map, &Symmetry::forth) == 0 &&
            inverse_of(*map).size() == map->size() && keeps_rules(*map, start)) {
            m_all.push_back({*map, std::make_shared<TargetMap>(inverse_of(*map))});
        }
    }
}

std::vector<TargetMap> Symmetries::maps() const {
    std::vector<TargetMap> maps(m_all.size());
    std::ranges::transform(m_all, maps.begin(), &Symmetry::forth);
    return maps;
}

Orientation Symmetries::orient(const LineOfPlay& line) const {
    Orientation result(line.current(), line);
    std::vector<const Symmetry*> leading_there{&m_all.front()};
    for (const Symmetry& symmetry : std::span(m_all).subspan(1)) {
        std::optional<LineOfPlay> image = image_of_line(symmetry.forth, line);
        if (image && comes_before(*image, result.m_standard)) {
            result.m_standard = std::move(*image);
            leading_there = {&symmetry};
        } else if (image && !comes_before(result.m_standard, *image)) {
            leading_there.push_back(&symmetry);
        }
    }
    for (const Move move : line.current().legal_moves()) {
        for (const Symmetry* symmetry : leading_there) {
            const Orientation::Image image{
                image_of(symmetry->forth, line.current(), move, result.line().current()).value(),
                symmetry->back};
            Orientation::Image& least = result.m_images.try_emplace(move, image).first->second;
            if (image.move < least.move) {
                least = image;
            }
        }
    }
    return result;
}

std::vector<LineOfPlay> Symmetries::images(const LineOfPlay& line) const {
    std::vector<LineOfPlay> found{line};
    for (const Symmetry& symmetry : std::span(m_all).subspan(1)) {
        if (std::optional<LineOfPlay> image = image_of_line(symmetry.forth, line)) {
            found.push_back(std::move(*image));
        }
    }
    return found;
}

std::vector<Move> Symmetries::twins(const LineOfPlay& line, std::size_t ply) const {
    std::vector<Move> found;
    for (const Symmetry& symmetry : m_all) {
        const auto image_at = [&](std::size_t at) {
            return image_of(symmetry.forth, line.at(at), line.moves()[at].move, line.at(at));
        };
        std::size_t unchanged = 0;
        while (unchanged <= ply && image_at(unchanged) == line.moves()[unchanged].move) {
            ++unchanged;
        }
        if (const std::optional<Move> twin = unchanged == ply ? image_at(ply) : std::nullopt) {
            found.push_back(*twin);
        }
    }
    return found;
}

} // namespace kansosen
