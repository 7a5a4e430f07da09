#include "core/backup/game_merger.hpp"

#include "core/backup/local_data.hpp"
#include "core/base/identity.hpp"
#include "core/base/unicode.hpp"
#include "core/history/standing.hpp"

namespace kansosen {
namespace {

constexpr std::size_t family_length = 24; // A UUID without its last group.

std::string family_of(const std::string& id) {
    return id.substr(0, family_length);
}

// The twin's twin is the id itself, so a result that comes back from a device where it had to take
// its twin is recognised, with nothing remembered.
std::string twin_id(std::string id, const Record& finished) {
    constexpr std::string_view digits = "0123456789abcdef";
    const std::string mask = uuid_from(join(finished.moves, " ") + " " +
                                       std::to_string(finished.ending.value_or(Ending()).time));
    id = ascii_lower(id);
    for (std::size_t at = family_length; at < id.size(); ++at) {
        id[at] = digits[digits.find(id[at]) ^ digits.find(mask[at])];
    }
    return id;
}

bool is_same_finish(const Record& one, const Record& other) {
    return one.start == other.start && one.moves == other.moves && one.ending == other.ending;
}

// A game that is shorter and yet newer was taken back, which is work of its own.
bool goes_on_from(const Record& later, const Record& earlier) {
    return later.started_at == earlier.started_at && later.start == earlier.start &&
           begins_with(later.moves, earlier.moves) &&
           (later.moves.size() == earlier.moves.size() || later.updated_at >= earlier.updated_at);
}

// Help that was had on either device counts, and an AI keeps the options that a backup leaves out.
Record joined_saves(const Record& local, const Record& arriving) {
    const bool is_ahead = std::pair(arriving.moves.size(), arriving.updated_at) >
                          std::pair(local.moves.size(), local.updated_at);
    Record joined = is_ahead ? arriving : local;
    joined.id = local.id;
    joined.help = local.help | arriving.help;
    joined.has_finished_before = local.has_finished_before || arriving.has_finished_before;
    for (std::size_t seat = 0; seat < joined.players.size(); ++seat) {
        std::optional<AiSpec>& ai = joined.players.at(seat).ai;
        if (const auto& here = local.players.at(seat).ai; ai && here && ai->id == here->id) {
            ai->options.insert(here->options.begin(), here->options.end());
        }
    }
    return joined;
}

} // namespace

GameMerger::GameMerger(const Path& data_folder, OpenStore& store, BackupCounts& added)
    : m_results(store.results()), m_added(added), m_saves(data_folder / "games", store.notify()),
      m_waiting(data_folder / "undelivered", store.notify()), m_save_ids(m_saves.ids()),
      m_waiting_ids(m_waiting.ids()) {}

void GameMerger::merge(Record record) {
    if (!record.ending) {
        merge_save(std::move(record));
    } else if (const std::optional<std::string> id = place_finished(record.id, record)) {
        record.id = *id;
        m_waiting.write(record);
        m_waiting_ids.insert(*id);
        note_finished(*id);
    }
}

void GameMerger::merge(BackedResult backed) {
    Result& result = backed.result;
    if (const std::optional<std::string> id = place_finished(result.id, backed.record)) {
        if (*id != result.id) {
            result.id = backed.record.id = *id;
            result.record = write_record(backed.record);
        }
        if (m_results.append(result) == KS_APPEND_STORED) {
            note_finished(*id);
        }
    }
}

std::string GameMerger::local_id(const std::string& id) const {
    const auto moved = m_moved.find(id);
    return moved != m_moved.end() ? moved->second : id;
}

void GameMerger::merge_save(Record save) {
    if (merge_with_kin(save)) {
        return;
    }
    const std::string id = save.id;
    if (const std::optional<std::string> result = finish_of(save)) {
        note_place(id, *result);
        return;
    }
    // A save under a result's id would be taken for a leftover, and deleted.
    while (m_save_ids.contains(save.id) || (becomes_result(save) && finished(save.id, save))) {
        save.id = family_of(id) + new_uuid().substr(family_length);
    }
    m_saves.write(save);
    m_save_ids.insert(save.id);
    note_place(id, save.id);
    ++m_added.saves;
}

// With the save here that has the same moves, or else the longest along the same line.
bool GameMerger::merge_with_kin(const Record& save) {
    const auto fit = [&](const Record& kin) {
        return std::pair(kin.moves == save.moves, kin.moves.size());
    };
    const std::string family = family_of(save.id);
    std::optional<Record> best;
    for (auto id = m_save_ids.lower_bound(family);
         id != m_save_ids.end() && id->starts_with(family); ++id) {
        const std::optional<Record> kin = m_saves.find(*id);
        if (kin && kin->id == *id && (goes_on_from(*kin, save) || goes_on_from(save, *kin)) &&
            (!best || fit(*kin) > fit(*best))) {
            best = kin;
        }
    }
    if (!best) {
        return false;
    }
    if (const Record joined = joined_saves(*best, save); joined != *best) {
        m_saves.write(joined);
        ++m_added.saves;
    }
    note_place(save.id, best->id);
    return true;
}

// The id of the result that the save has since become, if there is one.
std::optional<std::string> GameMerger::finish_of(const Record& save) {
    if (!becomes_result(save)) {
        return std::nullopt;
    }
    const auto ends_it = [&](const std::string& id) {
        const std::optional<Record> result = finished(id, save);
        return result && goes_on_from(*result, save);
    };
    if (ends_it(save.id)) {
        return save.id;
    }
    list_results_since_start_of(save);
    const std::string family = family_of(save.id);
    for (const std::set<std::string>* ids : {&m_waiting_ids, &m_listed_ids}) {
        for (auto id = ids->lower_bound(family); id != ids->end() && id->starts_with(family);
             ++id) {
            if (ends_it(*id)) {
                return *id;
            }
        }
    }
    return std::nullopt;
}

// A store cannot find ids by their beginning. No result is read twice, however many saves ask.
void GameMerger::list_results_since_start_of(const Record& save) {
    std::int64_t& since = m_listed_since.try_emplace(save.game, INT64_MAX).first->second;
    if (save.started_at < since) {
        for_each_result(m_results, {.game = save.game, .since = save.started_at, .until = since},
                        [&](Result result) { m_listed_ids.insert(std::move(result.id)); });
        since = save.started_at;
    }
}

// The id under which to add it. None if it is here already.
std::optional<std::string> GameMerger::place_finished(const std::string& id, const Record& record) {
    std::optional<std::string> vacant;
    for (const std::string& place : {id, twin_id(id, record)}) {
        const std::optional<Record> result = finished(place, record);
        if (result && is_same_finish(*result, record)) {
            note_place(id, place);
            return std::nullopt;
        }
        const std::optional<Record> save = save_awaiting_result(place);
        if (!vacant && !result && (!save || goes_on_from(record, *save))) {
            vacant = place;
        }
    }
    if (vacant) {
        note_place(id, *vacant);
    } else {
        ++m_added.left_out;
    }
    return vacant;
}

// One that cannot be read is taken for the game that is asked about, which is then not added twice.
std::optional<Record> GameMerger::finished(const std::string& id, const Record& if_unreadable) {
    for (const Result& result : m_results.list({.id = id}, {})) {
        try {
            return read_record(result.record);
        } catch (const Error&) {
            return if_unreadable;
        }
    }
    if (m_waiting_ids.contains(id)) {
        return m_waiting.find(id).value_or(if_unreadable);
    }
    return std::nullopt;
}

std::optional<Record> GameMerger::save_awaiting_result(const std::string& id) const {
    const std::optional<Record> save = m_save_ids.contains(id) ? m_saves.find(id) : std::nullopt;
    return save && becomes_result(*save) ? save : std::nullopt;
}

// Its save goes, as when the game is finished here. After a kill, the next start sees to that.
void GameMerger::note_finished(const std::string& id) {
    ++m_added.results;
    if (save_awaiting_result(id)) {
        m_saves.remove(id);
        m_save_ids.erase(id);
    }
}

void GameMerger::note_place(const std::string& id, const std::string& local) {
    if (local != id) {
        m_moved[id] = local;
    } else {
        m_moved.erase(id);
    }
}

} // namespace kansosen
