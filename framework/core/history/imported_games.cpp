#include "core/history/imported_games.hpp"

#include "core/base/identity.hpp"
#include "core/history/attachment_formats.hpp"

namespace kansosen {
namespace {

ImportedGame read_import(const Attachment& stored) {
    const std::string_view data = stored.data;
    const std::size_t line_end = std::min(data.find('\n'), data.size());
    const Json head = parse_document(data.substr(0, line_end), import_format);
    ImportedGame game{.record = read_record(data.substr(line_end)),
                      .own_seat = static_cast<Seat>(integer_field(head, "own_seat", nobody, 1)),
                      .is_practised =
                          typed_field(head, "practised", Json::value_t::boolean).get<bool>(),
                      .imported_at = stored.order};
    game.record.id = stored.id;
    game.record.origin = Origin::imported;
    return game;
}

AttachmentKind import_kind(std::vector<ImportedGame>& found) {
    return {"import", Text("An imported game"),
            [&found](const Attachment& stored) { found.push_back(read_import(stored)); }};
}

} // namespace

// From the start, because the store's offsets count those that cannot be used too.
std::vector<ImportedGame> ImportedGames::latest(Page page) {
    std::vector<ImportedGame> games;
    m_store.attachments().read(import_kind(games),
                               {.descending = true, .page = {0, page.offset + page.limit}});
    games.erase(games.begin(), games.begin() + std::min(static_cast<std::ptrdiff_t>(page.offset),
                                                        std::ssize(games)));
    return games;
}

std::optional<ImportedGame> ImportedGames::find(const std::string& id) {
    std::vector<ImportedGame> games;
    m_store.attachments().read(import_kind(games), {.id = id});
    return games.empty() ? std::nullopt : std::optional(games.front());
}

void ImportedGames::keep(Record record) {
    ImportedGame game = find(record.id).value_or(ImportedGame{.imported_at = now_ms()});
    game.record = std::move(record);
    save(std::move(game));
}

void ImportedGames::save(ImportedGame game) {
    Json head = new_document(import_format);
    head["own_seat"] = game.own_seat;
    head["practised"] = game.is_practised;
    game.record.variations.clear();
    game.record.comments.clear();
    std::vector<ImportedGame> replaced;
    m_store.attachments().reopen_game(game.record.id);
    m_store.attachments().write(import_kind(replaced),
                                {.id = game.record.id,
                                 .order = game.imported_at,
                                 .data = json_text(head) + "\n" + write_record(game.record)});
}

} // namespace kansosen
