#include "core/exchange/game_collection.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/record/wording.hpp"

namespace kansosen {
namespace {

constexpr unsigned more_follows = 0x80;
constexpr std::size_t longest_listed_text = 200;
constexpr std::size_t most_query_words = 100;

void append_id(std::string& coded, TextPool::Id id) {
    for (; id >= more_follows; id >>= 7U) {
        coded.push_back(static_cast<char>(id | more_follows));
    }
    coded.push_back(static_cast<char>(id));
}

TextPool::Id take_id(std::string_view& coded) {
    TextPool::Id id = 0;
    unsigned byte = more_follows;
    for (unsigned shift = 0; byte >= more_follows; shift += 7) {
        byte = static_cast<unsigned char>(coded.front());
        coded.remove_prefix(1);
        id |= byte % more_follows << shift;
    }
    return id;
}

std::string result_in_words(const LineOfPlay& line, const std::optional<StatedResult>& stated) {
    if (line.current().is_over()) {
        return describe_ending(line.game(), {}, line.current(), nobody);
    }
    return stated ? describe_ending(line.game(), ending_as(*stated), line.current(), nobody) : "";
}

} // namespace

void GameCollection::begin_file(std::string name) {
    m_files.push_back({std::move(name)});
}

void GameCollection::add(const Game& game, const GameInFile& found) {
    if (!m_files.back().game) {
        m_files.back().game = game;
    }
    const auto keep = [this](const std::string& text) {
        return m_texts.add(text.size() > longest_listed_text ? excerpt(text, longest_listed_text)
                                                             : text);
    };
    const GameDetails& known = found.details;
    Entry entry{.number = static_cast<std::uint32_t>(found.index),
                .line_number = static_cast<std::uint32_t>(found.line_number),
                .names = {keep(known.names[0]), keep(known.names[1])},
                .event = keep(known.event),
                .date = keep(known.date),
                .outcome = m_texts.add(found.line ? result_in_words(*found.line, known.result)
                                                  : found.error),
                .is_bad = !found.line,
                .stated = known.result};
    add_notes(found.notes);
    if (found.line) {
        std::string tags;
        for (const auto& [name, value] : known.tags) {
            tags.append(name).append("\n").append(value).append("\n");
        }
        entry.tags = m_tags.add(tags);
        entry.start = m_starts.add(found.line->start().text());
        if (found.record || !found.variations.empty() || !found.comments.empty()) {
            m_records[size()] = write_record(record_of(found));
        } else if (!found.times.empty()) {
            m_times[size()] = found.times;
        }
        for (const PlayedMove& played : found.line->moves()) {
            const TextPool::Id id = m_move_texts.add(played.text);
            m_is_pass.resize(std::max<std::size_t>(m_is_pass.size(), id + 1));
            m_is_pass[id] = played.is_pass;
            append_id(m_moves, id);
        }
    }
    append(entry);
}

void GameCollection::add_notes(const std::vector<FileNote>& notes) {
    constexpr std::size_t most_kept = 8;
    const std::string& file = m_files.back().name;
    for (const FileNote& note : notes) {
        if (++m_note_count <= most_kept) {
            m_first_notes.push_back(localised(
                file.empty() ? Text("Line {1}: {2}", note.line_number, note.text)
                             : Text("{1}, line {2}: {3}", file, note.line_number, note.text)));
        }
    }
}

void GameCollection::add_failure(const std::string& error) {
    append({.outcome = m_texts.add(error), .is_bad = true});
}

void GameCollection::append(Entry entry) {
    entry.file = static_cast<std::uint32_t>(m_files.size() - 1);
    entry.moves_end = m_moves.size();
    m_bad_count += entry.is_bad ? 1 : 0;
    m_entries.push_back(entry);
}

std::vector<std::string> GameCollection::file_names() const {
    std::vector<std::string> names;
    std::ranges::transform(m_files, std::back_inserter(names), &File::name);
    return names;
}

const std::string& GameCollection::file_name(std::size_t entry) const {
    return m_files[at(entry).file].name;
}

const Game& GameCollection::game(std::size_t entry) const {
    return m_files[at(entry).file].game.value();
}

GameSummary GameCollection::summary(std::size_t entry) const {
    const Entry& kept = at(entry);
    const std::string& outcome = m_texts.text(kept.outcome);
    if (!kept.is_bad) {
        return summary_of(game(entry), details(kept), outcome,
                          moves(entry, GameSummary::opening_length + 1));
    }
    const Text place = kept.line_number != 0
                           ? Text("Game {1}, on line {2}", kept.number, kept.line_number)
                           : Text("Game {1}", kept.number);
    return {.title = kept.number != 0 ? localised(place) : file_name(entry), .error = outcome};
}

Record GameCollection::record(std::size_t entry) const {
    if (const auto whole = m_records.find(entry); whole != m_records.end()) {
        return read_record(whole->second);
    }
    LineOfPlay line(game(entry), game(entry).parse(m_starts.text(at(entry).start)));
    for (const std::string& move : moves(entry, SIZE_MAX)) {
        line.play(move);
    }
    const auto times = m_times.find(entry);
    return record_of({.line = std::move(line),
                      .details = details(at(entry)),
                      .times = times != m_times.end() ? times->second : std::vector<MoveTime>()});
}

std::vector<std::uint32_t> GameCollection::search(std::string_view query, bool only_bad) const {
    const std::string text = folded(query);
    std::vector<std::string_view> words = split_words(text);
    words.resize(std::min(words.size(), most_query_words));
    std::vector<std::vector<bool>> hits;
    std::ranges::transform(words, std::back_inserter(hits),
                           [this](std::string_view word) { return m_texts.containing(word); });

    const auto matches = [&](std::size_t entry) {
        const Entry& kept = m_entries[entry];
        const std::string opening = folded_opening(entry, text.size());
        std::string_view rest = opening;
        for (std::size_t word = 0; word < words.size(); ++word) {
            const std::vector<bool>& has = hits[word];
            if (rest.starts_with(words[word])) {
                rest.remove_prefix(words[word].size());
            } else if (!has[kept.names[0]] && !has[kept.names[1]] && !has[kept.event] &&
                       !has[kept.date] && !has[kept.outcome]) {
                return false;
            }
        }
        return true;
    };
    std::vector<std::uint32_t> found;
    for (std::uint32_t entry = 0; entry < size(); ++entry) {
        if ((!only_bad || is_bad(entry)) && matches(entry)) {
            found.push_back(entry);
        }
    }
    return found;
}

GameDetails GameCollection::details(const Entry& entry) const {
    GameDetails known{.names = {m_texts.text(entry.names[0]), m_texts.text(entry.names[1])},
                      .event = m_texts.text(entry.event),
                      .date = m_texts.text(entry.date),
                      .result = entry.stated};
    const std::vector<std::string_view> lines = split(m_tags.text(entry.tags), '\n');
    for (std::size_t name = 0; name + 2 < lines.size(); name += 2) {
        known.tags.emplace(lines[name], lines[name + 1]);
    }
    return known;
}

std::string_view GameCollection::coded_moves(std::size_t entry) const {
    const std::size_t begin = entry > 0 ? at(entry - 1).moves_end : 0;
    return std::string_view(m_moves).substr(begin, at(entry).moves_end - begin);
}

std::vector<std::string> GameCollection::moves(std::size_t entry, std::size_t at_most) const {
    std::vector<std::string> texts;
    for (std::string_view coded = coded_moves(entry); !coded.empty() && texts.size() < at_most;) {
        texts.push_back(m_move_texts.text(take_id(coded)));
    }
    return texts;
}

// The moves as a transcript has them, without spaces or passes, until `length` bytes are reached.
std::string GameCollection::folded_opening(std::size_t entry, std::size_t length) const {
    std::string opening;
    for (std::string_view coded = coded_moves(entry); !coded.empty() && opening.size() < length;) {
        if (const TextPool::Id id = take_id(coded); !m_is_pass[id]) {
            opening += m_move_texts.folded_text(id);
        }
    }
    return opening;
}

} // namespace kansosen
