#include "core/history/imported_games.hpp"

#include "core/record/json_document.hpp"

namespace kansosen {
namespace {

constexpr DocumentFormat import_format{"kansosen-import", 1};
constexpr const char* import_kind = "import";

ImportedGame read_import(const Attachment& stored) {
    ImportedGame game{.imported_at = stored.order};
    try {
        const std::string_view data = stored.data;
        const std::size_t line_end = std::min(data.find('\n'), data.size());
        const Json head = parse_document(data.substr(0, line_end), import_format);
        const auto seat = static_cast<Seat>(integer_field(head, "own_seat", nobody, 1));
        game.is_practised = typed_field(head, "practised", Json::value_t::boolean).get<bool>();
        game.record = read_record(data.substr(line_end));
        game.own_seat = seat;
    } catch (const Error& failure) {
        game.failure = failure;
    }
    game.record.id = stored.id;
    game.record.origin = Origin::imported;
    return game;
}

} // namespace

std::vector<ImportedGame> ImportedGames::latest(Page page) {
    std::vector<ImportedGame> games;
    std::ranges::transform(
        m_results.attachments({.kind = import_kind, .descending = true, .page = page}),
        std::back_inserter(games), &read_import);
    return games;
}

std::optional<ImportedGame> ImportedGames::find(const std::string& id) {
    const std::vector<Attachment> stored = m_results.attachments({.kind = import_kind, .id = id});
    return stored.empty() ? std::nullopt : std::optional(read_import(stored.front()));
}

void ImportedGames::save(ImportedGame game) {
    if (const std::optional<ImportedGame> known = find(game.record.id);
        known && known->failure && known->failure->status() == KS_UNSUPPORTED) {
        throw Error(known->failure->cause(), KS_UNSUPPORTED);
    }
    Json head = new_document(import_format);
    head["own_seat"] = game.own_seat;
    head["practised"] = game.is_practised;
    game.record.variations.clear();
    m_results.attach({.id = game.record.id,
                      .kind = import_kind,
                      .order = game.imported_at,
                      .data = json_text(head) + "\n" + write_record(game.record)});
}

} // namespace kansosen
