#include "core/backup/local_data.hpp"

#include "core/backup/carried_attachments.hpp"
#include "core/base/logging.hpp"
#include "core/loading/bundled_ids.hpp"
#include "core/storage/stored_file.hpp"

namespace kansosen {
namespace {

using EntryVisitor = std::function<void(BackupEntry)>;

// Each page starts at the last order seen, because a store takes longer over a larger offset.
void for_each_attachment(Results& results, AttachmentQuery query, const EntryVisitor& visit) {
    for (bool has_more = true; has_more;) {
        std::vector<Attachment> page = results.attachments(query);
        has_more = page.size() == query.page.limit;
        for (Attachment& attachment : page) {
            if (std::exchange(query.min_order, attachment.order) != attachment.order) {
                query.page.offset = 0;
            }
            ++query.page.offset;
            visit(std::move(attachment));
        }
    }
}

std::vector<std::string> kinds_for(const CarriedKind& kind, const Registry& plugins) {
    if (kind.scope == KindScope::none) {
        return {kind.name};
    }
    std::vector<std::string> kinds;
    for (const Game& game : plugins.games()) {
        std::string& name = kinds.emplace_back(kind.name).append("/").append(game.id());
        if (kind.scope == KindScope::game_and_rules) {
            name.append("/").append(std::to_string(game.rules_version()));
        }
    }
    return kinds;
}

// Those that are ordered by a time are small, and are asked for whatever their kind, which finds
// those of absent games. Reviews are large and have no order, so they need the index of kinds.
void visit_attachments(OpenStore& store, const EntryVisitor& visit) {
    constexpr std::uint64_t large_in_a_page = 32;
    constexpr std::uint64_t small_in_a_page = 1000;
    for (const CarriedKind& kind : carried_kinds()) {
        for (const std::string& name : kinds_for(kind, store.plugins())) {
            for_each_attachment(store.results(),
                                {.kind = name, .max_order = 0, .page = {0, large_in_a_page}},
                                visit);
        }
    }
    for_each_attachment(store.results(), {.min_order = 1, .page = {0, small_in_a_page}}, visit);
}

} // namespace

LocalData::LocalData(Workspace& workspace)
    : m_folder(workspace.data_folder()), m_preferences(workspace.preferences().values()) {
    for (const PluginKind kind : {PluginKind::game, PluginKind::ai}) {
        for (const auto& [id, value] : workspace.preferences().under(own_id_key(kind, ""))) {
            m_owners.own.insert(kind_and_id(kind, id));
        }
    }
    for (const LibraryEntry& library : workspace.libraries().list()) {
        for (const PluginDescription& plugin : library.description.plugins) {
            (library.origin == LibraryOrigin::bundled ? m_owners.bundled : m_added_ids)
                .insert(kind_and_id(plugin.kind, plugin.id));
        }
    }
}

IdOwners LocalData::owners() const {
    IdOwners owners = m_owners;
    try {
        owners.bundled.merge(read_bundled_ids(m_folder));
    } catch (const Error& failure) {
        write_log(KS_LOG_INFO, failure.what()); // The libraries have told of nearly all.
    }
    return owners;
}

// A game moves from the saves to the waiting results to the store, so in this order none is missed.
void LocalData::for_each_entry(OpenStore& store, const EntryVisitor& visit) const {
    visit(m_preferences);
    CourseProgress::Done done;
    read_stored_file(
        lessons_file(m_folder), [&](const std::string& text) { done = parse_lessons(text); },
        store.notify());
    visit(std::move(done));
    PuzzleProgress::Standings standings;
    read_stored_file(
        standings_file(m_folder),
        [&](const std::string& text) { standings = parse_standings(text); }, store.notify());
    visit(std::move(standings));
    for (const char* name : {"games", "undelivered"}) {
        for (Record& record : RecordFolder(m_folder / name, store.notify()).list()) {
            visit(std::move(record));
        }
    }
    for_each_result(store.results(), {},
                    [&](Result result) { visit(BackedResult{std::move(result)}); });
    visit_attachments(store, visit);
}

void for_each_result(Results& results, Filter filter, const std::function<void(Result)>& visit) {
    Page page{0, 500};
    for (bool has_more = true; has_more;) {
        std::vector<Result> listed = results.list(filter, page);
        has_more = listed.size() == page.limit;
        for (Result& result : listed) {
            // An `until` of 0 would match everything.
            const std::int64_t time = result.finished_at;
            if (time >= 0 && time < INT64_MAX &&
                std::exchange(filter.until, time + 1) != time + 1) {
                page.offset = 0;
            }
            ++page.offset;
            visit(std::move(result));
        }
    }
}

} // namespace kansosen
