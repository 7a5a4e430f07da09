#include "core/archive/explorer.hpp"

#include "core/archive/catalogue.hpp"
#include "core/base/unicode.hpp"
#include "core/record/wording.hpp"

#include <set>

namespace kansosen {
namespace {

// A position as the archive may hold it. Moves are known by their place among the legal ones.
class Sought {
public:
    explicit Sought(const std::vector<PositionImage>& images)
        : m_first_twins(images.front().moves.size()) {
        for (const PositionImage& image : images) {
            if (const ArchiveKey key = key_of(image.text); std::ranges::count(m_keys, key) == 0) {
                m_keys.push_back(key);
                std::map<std::string, std::size_t>& places = m_places.emplace_back();
                for (std::size_t place = 0; place < move_count(); ++place) {
                    places.emplace(image.moves[place], place);
                }
            }
        }
        for (std::size_t place = 0; place < move_count(); ++place) {
            m_first_twins[place] = place;
            for (const PositionImage& image : images) {
                if (image.text == images.front().text) {
                    m_first_twins[place] =
                        std::min(m_first_twins[place], place_of(0, image.moves[place]));
                }
            }
        }
    }

    [[nodiscard]] const std::vector<ArchiveKey>& keys() const { return m_keys; }
    [[nodiscard]] std::size_t move_count() const { return m_first_twins.size(); }
    [[nodiscard]] std::size_t first_twin(std::size_t place) const { return m_first_twins[place]; }

    // move_count() if it is no move.
    [[nodiscard]] std::size_t place_of(std::size_t key, const std::string& move) const {
        const auto found = m_places[key].find(move);
        return found != m_places[key].end() ? found->second : move_count();
    }

private:
    std::vector<ArchiveKey> m_keys;
    std::vector<std::map<std::string, std::size_t>> m_places; // For each key.
    std::vector<std::size_t> m_first_twins;
};

struct Sighting {
    Segment* segment;
    FoundVisit visit;
    const ArchivedFacts* facts;
    std::size_t place; // Of its move.
};

template <class See>
void find_games(const Sought& sought, const std::vector<Segment*>& segments,
                const ArchiveFilter& filter, See see) {
    GameSieve sieve(filter, segments);
    std::vector<std::pair<Segment*, std::vector<FoundVisit>>> found;
    std::size_t count = 0;
    for (Segment* segment : segments) {
        if (std::vector<FoundVisit> visits = segment->find(sought.keys()); !visits.empty()) {
            const SegmentIndex& index = segment->index();
            sieve.turn_to(index);
            std::erase_if(visits, [&](const FoundVisit& visit) {
                return !sieve.passes(index.facts[visit.game]);
            });
            count += visits.size();
            found.emplace_back(segment, std::move(visits));
        }
    }
    KeySet seen(count);
    for (auto& [segment, visits] : found) {
        const SegmentIndex& index = segment->index();
        // A loop of its own, so that the processor can wait for several of the set's slots at once.
        std::erase_if(visits, [&](const FoundVisit& visit) {
            return !seen.insert(index.facts[visit.game].identity);
        });
        std::vector<std::optional<std::size_t>> places(sought.keys().size() * index.moves.size());
        for (const FoundVisit& visit : visits) {
            auto& place = places[visit.key * index.moves.size() + visit.move];
            if (!place) {
                place = sought.place_of(visit.key, index.moves[visit.move]);
            }
            see(Sighting{segment, visit, &index.facts[visit.game], *place});
        }
    }
}

void count_game(ResultCounts& counts, int winner, Seat mover) {
    ++counts.games;
    counts.wins += winner == mover ? 1 : 0;
    counts.draws += winner == nobody ? 1 : 0;
    counts.losses += winner == other(mover) ? 1 : 0;
}

ArchivedGame read_sighted(const Game& game, const Sighting& sighting, ArchiveKey key) {
    ArchivedGame read{sighting.segment->source(), sighting.segment->record(sighting.visit.game)};
    const Record& record = read.record;
    const LineOfPlay line = replay(game, record);
    read.summary = summary_of(
        game, details_of(record),
        record.ending ? describe_ending(game, *record.ending, line.current(), nobody) : "",
        record.moves);
    while (read.ply < line.length() && key_of(line.at(read.ply).text_without_history()) != key) {
        ++read.ply;
    }
    return read;
}

} // namespace

Explorer::Explorer(Path data_folder, Game game)
    : m_data_folder(std::move(data_folder)), m_game(game), m_images(std::move(game)) {}

std::vector<std::string> Explorer::file_names() const {
    std::vector<std::string> names;
    for (const ArchivedFile& file : archived_files(m_data_folder)) {
        if (file.game == m_game.id()) {
            names.push_back(file.name);
        }
    }
    return names;
}

void Explorer::use_own_games(const std::vector<Result>& results) {
    ArchiveKey key = 0;
    for (const Result& result : results) {
        key = key_of(result.id, key);
    }
    if (key != m_own_key) {
        m_own = index_own_games(m_game, m_images, results);
        m_own_key = key;
    }
}

Exploration Explorer::explore(const LineOfPlay& line, const ArchiveFilter& filter) {
    const Sought sought(m_images.images(line));
    const Seat mover = std::max(line.current().to_move(), 0);
    Exploration found;
    std::vector<ExploredMove> moves(sought.move_count());
    std::vector<std::size_t> written(sought.move_count());
    find_games(sought, segments_of(filter), filter, [&](const Sighting& game) {
        count_game(found.counts, game.facts->winner, mover);
        if (game.place < sought.move_count()) {
            count_game(moves[sought.first_twin(game.place)].counts, game.facts->winner, mover);
            ++written[game.place];
        }
    });

    const std::vector<Move> legal = line.current().legal_moves();
    std::vector<std::size_t> most_written(legal.size());
    for (std::size_t place = 0; place < legal.size(); ++place) {
        const std::size_t first = sought.first_twin(place);
        moves[first].twins.push_back(legal[place]);
        if (written[place] > most_written[first]) {
            most_written[first] = written[place];
            moves[first].move = legal[place];
        }
    }
    for (ExploredMove& move : moves) {
        if (move.counts.games > 0) {
            std::erase(move.twins, move.move);
            found.moves.push_back(std::move(move));
        }
    }
    std::ranges::stable_sort(found.moves, std::greater(),
                             [](const ExploredMove& move) { return move.counts.games; });
    return found;
}

std::vector<ArchivedGame> Explorer::games(const LineOfPlay& line, const ArchiveFilter& filter,
                                          std::size_t count) {
    const Sought sought(m_images.images(line));
    // By year, and within a year by segment and by the place in it.
    std::map<std::array<int, 3>, Sighting, std::greater<>> latest;
    const Segment* segment = nullptr;
    int segment_number = 0;
    find_games(sought, segments_of(filter), filter, [&](const Sighting& game) {
        segment_number += std::exchange(segment, game.segment) != game.segment ? 1 : 0;
        latest.emplace(std::array<int, 3>{game.facts->year, segment_number, game.visit.game}, game);
        if (latest.size() > count) {
            latest.erase(std::prev(latest.end()));
        }
    });

    const std::vector<Move> legal = line.current().legal_moves();
    std::vector<ArchivedGame> found;
    for (const auto& [rank, game] : latest) {
        found.push_back(read_sighted(m_game, game, sought.keys()[game.visit.key]));
        if (game.place < legal.size()) {
            found.back().next = legal[game.place];
        }
    }
    return found;
}

std::optional<std::size_t> Explorer::end_of_known_play(const LineOfPlay& line,
                                                       const Record& record) {
    const std::vector<Segment*> segments = added_segments({});
    if (segments.empty()) {
        return std::nullopt;
    }
    const ArchiveKey own = m_images.identity(line, position_texts(line), record);
    for (std::size_t ply = 0; ply <= line.length(); ++ply) {
        const Sought sought(m_images.images(line.up_to(ply)));
        const auto has_another = [&](Segment* segment) {
            return std::ranges::any_of(segment->find(sought.keys()), [&](const FoundVisit& visit) {
                return segment->index().facts[visit.game].identity != own;
            });
        };
        if (std::ranges::none_of(segments, has_another)) {
            return ply > 0 ? std::optional(ply - 1) : std::nullopt;
        }
    }
    return std::nullopt;
}

// Of every file if the name is empty.
std::vector<Segment*> Explorer::added_segments(const std::string& name) {
    std::vector<Segment*> segments;
    std::set<std::string> present;
    for (const ArchivedFile& file : archived_files(m_data_folder)) {
        present.insert(file.segments.begin(), file.segments.end());
        if (file.game != m_game.id() || (!name.empty() && file.name != name)) {
            continue;
        }
        check_rules(file, m_game);
        for (const std::string& id : file.segments) {
            Segment unread = Segment::in_file(file.name, segment_path(m_data_folder, id));
            segments.push_back(&m_added.try_emplace(id, std::move(unread)).first->second);
        }
    }
    std::erase_if(m_added, [&](const auto& entry) { return !present.contains(entry.first); });
    return segments;
}

std::vector<Segment*> Explorer::segments_of(const ArchiveFilter& filter) {
    const std::string& source = filter.source;
    std::vector<Segment*> segments;
    if (source != own_games_name) {
        segments = added_segments(source);
        if (segments.empty() && !source.empty()) {
            throw InvalidInput("The archive has no file \"{1}\"", excerpt(source, 200));
        }
    }
    if (filter.takes_own_games()) {
        for (Segment& segment : m_own) {
            segments.push_back(&segment);
        }
    }
    return segments;
}

} // namespace kansosen
