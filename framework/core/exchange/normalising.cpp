#include "core/exchange/normalising.hpp"

#include "core/base/identity.hpp"
#include "core/board/board_geometry.hpp"
#include "core/plugins/view_reader.hpp"

namespace kansosen {
namespace {

LineOfPlay turned_by(const TargetMap& turn, const LineOfPlay& line) {
    std::optional<LineOfPlay> image = image_of_line(turn, line);
    if (!image) {
        throw Error(Text("The game cannot be turned, because its rules are not symmetrical"));
    }
    return std::move(*image);
}

std::vector<std::vector<std::string>> turned_texts(const TargetMap& turn,
                                                   const std::vector<LineOfPlay>& lines) {
    std::vector<std::vector<std::string>> texts;
    texts.reserve(lines.size());
    for (const LineOfPlay& line : lines) {
        texts.push_back(turned_by(turn, line).move_texts());
    }
    return texts;
}

Comments turned_comments(const TargetMap& turn, const LineOfPlay& game, const Comments& comments) {
    Comments turned;
    for (const auto& [moves, text] : comments) {
        LineOfPlay line = game.up_to(0);
        for (const std::string& move : moves) {
            line.play(move);
        }
        turned[turned_by(turn, line).move_texts()] = text;
    }
    return turned;
}

} // namespace

GameInFile Normaliser::normalised(GameInFile found) {
    const LineOfPlay& line = found.line.value();
    const TargetMap turn = turn_for(line);
    if (turn.empty()) {
        return found;
    }
    found.variations = turned_texts(turn, replay_variations(line, found.variations));
    found.comments = turned_comments(turn, line, found.comments);
    found.line = turned_by(turn, line);
    if (found.record) {
        found.record->moves = found.line->move_texts();
        found.record->variations = found.variations;
        found.record->comments = found.comments;
    }
    return found;
}

Match Normaliser::normalised(const AnalysedGame& review) {
    const LineOfPlay& line = review.line();
    const TargetMap turn = turn_for(line);
    Record record = review.match().record();
    record.id = uuid_from(record.id + " normalised");
    record.moves = turned_by(turn, line).move_texts();
    record.variations = turned_texts(turn, review.variations().lines());
    record.comments = turned_comments(turn, line, review.variations().comments());
    if (record.origin != Origin::imported) {
        record.origin = Origin::review;
    }
    if (const std::size_t dealt = line.number_at(review.first_graded()) - 1;
        dealt != record.dealt_moves()) {
        record.tags["DealtMoves"] = std::to_string(dealt);
    }
    Match copy(line.game(), std::move(record));
    copy.claim(review.match().own_seat());
    return copy;
}

TargetMap Normaliser::turn_for(const LineOfPlay& line) {
    study_start(line.start());
    std::vector<const TargetMap*> best(m_symmetries.size());
    std::ranges::transform(m_symmetries, best.begin(), [](const TargetMap& map) { return &map; });
    for (std::size_t ply = 0; ply < line.length() && best.size() > 1; ++ply) {
        for (const Target tap : line.at(ply).taps(line.moves()[ply].move)) {
            if (tap >= KS_FIRST_CHOICE) {
                continue;
            }
            if (!m_ranks.contains(tap)) {
                return {}; // The board has changed its shape.
            }
            const auto rank = [&](const TargetMap* map) {
                return m_ranks.at(map->empty() ? tap : map->at(tap));
            };
            const auto lowest = rank(std::ranges::min(best, {}, rank));
            std::erase_if(best, [&](const TargetMap* map) { return rank(map) != lowest; });
        }
    }
    return *best.front();
}

void Normaliser::study_start(const Position& start) {
    const std::string name = std::string(start.game().id) + " " + start.text();
    if (name == m_start) {
        return;
    }
    m_start.clear(); // In case the game faults.
    m_symmetries = Symmetries(start).maps();
    m_ranks.clear();
    for (const TargetArea& area : target_areas(read_view(start, 0))) {
        const Point middle = center_of(area.bounds);
        m_ranks[area.target] = {-middle.x, middle.y};
    }
    m_start = name;
}

} // namespace kansosen
