#include "core/plugins/table_checks.hpp"

#include "core/base/unicode.hpp"
#include "core/plugins/options.hpp"
#include "core/plugins/view_reader.hpp"

#include <set>
#include <span>

// The size of a struct's version 1, which ends with this field.
#define SIZE_THROUGH(type, field) (offsetof(type, field) + sizeof(type::field))

namespace kansosen {
namespace {

class TableCheck {
public:
    explicit TableCheck(std::string subject) : m_subject(std::move(subject)) {}

    void require(bool condition, const Text& fault) const {
        if (!condition) {
            throw Error(Text("{1} has {2}", m_subject, fault), KS_INVALID);
        }
    }

    void text(const char* value, const char* field) const {
        require(value != nullptr && is_utf8(value), Text("no UTF-8 text in {1}", field));
    }

    void optional_text(const char* value, const char* field) const {
        text(value != nullptr ? value : "", field);
    }

    void functions(std::initializer_list<std::pair<bool, const char*>> present) const {
        for (const auto& [is_there, name] : present) {
            require(is_there, Text("no function {1}", name));
        }
    }

    template <class Item>
    std::span<const Item> list(const Item* items, std::uint32_t count, std::uint32_t limit,
                               const char* field) const {
        require(count <= limit, Text("{1} {2}; the limit is {3}", count, field, limit));
        require(count == 0 || items != nullptr, Text("a count of {1} but no list", field));
        return {items, count};
    }

    template <class Item>
    std::span<const Item* const> tables(const Item* const* items, std::uint32_t count,
                                        std::uint32_t limit, std::size_t size,
                                        const char* field) const {
        for (const Item* item : list(items, count, limit, field)) {
            require(item != nullptr && item->size >= size,
                    Text("an entry in {1} that is null or has too small a size", field));
        }
        return {items, count};
    }

private:
    std::string m_subject;
};

void check_option(const TableCheck& check, const ks_option& option) {
    check.require(option.key != nullptr && is_plugin_id(option.key), "an option with a bad key");
    check.text(option.label, "an option's label");
    check.optional_text(option.help, "an option's help");
    check.text(option.default_value, "an option's default_value");
    check.require(option.type >= KS_OPTION_INTEGER && option.type <= KS_OPTION_PATH,
                  "an option of unknown type");
    for (const ks_choice& choice :
         check.list(option.choices, option.choice_count, KS_MAX_CHOICES, "choices")) {
        check.text(choice.value, "a choice's value");
        check.text(choice.label, "a choice's label");
    }
    try {
        checked_value(option, option.default_value);
    } catch (const Error& failure) {
        check.require(false, Text("a bad default. {1}", failure.cause()));
    }
}

// What games, strategies and stores have in common.
template <class Table> TableCheck check_identity(const Table& table, const std::string& kind) {
    TableCheck("Its " + kind)
        .require(table.id != nullptr && is_plugin_id(table.id),
                 "an id that is not 1 to 64 lower-case letters, digits and hyphens");
    TableCheck check("Its " + kind + " \"" + table.id + "\"");
    check.text(table.name, "name");
    check.text(table.summary, "summary");
    std::set<std::string_view> keys;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the size of the pointer field is what is meant.
    constexpr std::size_t option_size = SIZE_THROUGH(ks_option, choices);
    for (const ks_option* option :
         check.tables(table.options, table.option_count, KS_MAX_OPTIONS, option_size, "options")) {
        check_option(check, *option);
        check.require(keys.insert(option->key).second, "two options with one key");
    }
    return check;
}

void check_formats(const TableCheck& check, const ks_formats_extension& table) {
    check.require(table.size >= SIZE_THROUGH(ks_formats_extension, write),
                  "too small a table size");
    check.functions({{table.recognise != nullptr, "recognise"}, {table.read != nullptr, "read"}});
    for (const ks_format* format :
         check.tables(table.formats, table.format_count, KS_MAX_FORMATS,
                      SIZE_THROUGH(ks_format, companion_extensions), "formats")) {
        check.require(format->id != nullptr && is_plugin_id(format->id) &&
                          format->id != std::string_view("native"),
                      "a format with a bad id");
        check.text(format->name, "a format's name");
        check.text(format->extensions, "a format's extensions");
        check.require(!split_words(format->extensions).empty(), "a format without an extension");
        check.optional_text(format->companion_extensions, "a format's extensions");
        check.functions(
            {{(format->flags & KS_FORMAT_WRITES) == 0 || table.write != nullptr, "write"}});
    }
}

void check_editor(const TableCheck& check, const ks_game& game, const ks_edit_extension& table) {
    check.require(table.size >= SIZE_THROUGH(ks_edit_extension, finish), "too small a table size");
    check.functions({{table.begin != nullptr, "begin"},
                     {table.apply != nullptr, "apply"},
                     {table.view != nullptr, "view"},
                     {table.finish != nullptr, "finish"},
                     {table.turn != nullptr || table.set_turn == nullptr, "turn"},
                     {table.set_turn != nullptr || table.turn == nullptr, "set_turn"}});
    for (const ks_tool* tool : check.tables(table.tools, table.tool_count, KS_MAX_TOOLS,
                                            SIZE_THROUGH(ks_tool, maximum), "tools")) {
        check.text(tool->name, "a tool's name");
        check.require(tool->kind != KS_TOOL_NUMBER || tool->minimum <= tool->maximum,
                      "a number tool whose minimum is above its maximum");
        if (tool->piece != nullptr) {
            read_piece(game, *tool->piece);
        }
    }
}

void check_repetition(const TableCheck& check, const ks_game& game) {
    if (const auto* table = find_extension<ks_history_extension>(game, KS_EXTENSION_HISTORY)) {
        const ks_history_extension known = detail::read_sized(*table);
        check.functions({{known.text_without_history != nullptr, "text_without_history"},
                         {known.hash_without_history != nullptr, "hash_without_history"}});
    }
    if (const auto* table = find_extension<ks_draw_extension>(game, KS_EXTENSION_DRAW)) {
        check.functions({{detail::read_sized(*table).draw_reason != nullptr, "draw_reason"}});
    }
}

void check_game(const ks_game& game) {
    const TableCheck check = check_identity(game, "game");
    check.require(game.rules_version >= 1, "a rules_version of 0");
    check.optional_text(game.rules, "rules");
    check.optional_text(game.start_help, "start_help");
    for (const Seat seat : {0, 1}) {
        check.text(game.seat_names[seat], "seat_names");
        if (game.seat_pieces[seat] != nullptr) {
            read_piece(game, *game.seat_pieces[seat]);
        }
    }
    check.list(game.colors, game.color_count, KS_MAX_COLORS, "colors");
    check.functions({{game.set_up != nullptr, "set_up"},
                     {game.parse != nullptr, "parse"},
                     {game.clone != nullptr, "clone"},
                     {game.destroy != nullptr, "destroy"},
                     {game.to_move != nullptr, "to_move"},
                     {game.legal_moves != nullptr, "legal_moves"},
                     {game.play != nullptr, "play"},
                     {game.outcome != nullptr, "outcome"},
                     {game.position_text != nullptr, "position_text"},
                     {game.move_text != nullptr, "move_text"},
                     {game.view != nullptr, "view"}});
    if (const auto* table = find_extension<ks_formats_extension>(game, KS_EXTENSION_FORMATS)) {
        check_formats(check, *table);
    }
    if (const auto* table = find_extension<ks_edit_extension>(game, KS_EXTENSION_EDIT)) {
        check_editor(check, game, *table);
    }
    check_repetition(check, game);
}

void check_strategy(const ks_strategy& strategy) {
    const TableCheck check = check_identity(strategy, "AI");
    for (const ks_option* option : std::span(strategy.options, strategy.option_count)) {
        check.require(!is_search_limit(option->key),
                      Text("an option {1}, which is the host's", std::string(option->key)));
    }
    for (const ks_game_version& game :
         check.list(strategy.games, strategy.game_count, KS_MAX_PLUGINS, "games")) {
        check.text(game.id, "a game's id");
    }
    for (const ks_level* level : check.tables(strategy.levels, strategy.level_count, KS_MAX_LEVELS,
                                              SIZE_THROUGH(ks_level, name), "levels")) {
        check.text(level->name, "a level's name");
    }
    check.require(strategy.default_level <= std::max(strategy.level_count, 1U),
                  "a default_level above its top level");
    check.functions({{strategy.create != nullptr, "create"},
                     {strategy.destroy != nullptr, "destroy"},
                     {strategy.search != nullptr, "search"}});
}

void check_store(const ks_store& store) {
    check_identity(store, "store")
        .functions({{store.open != nullptr, "open"},
                    {store.close != nullptr, "close"},
                    {store.append != nullptr, "append"},
                    {store.list != nullptr, "list"},
                    {store.totals != nullptr, "totals"},
                    {store.remove != nullptr, "remove"},
                    {store.attach != nullptr, "attach"},
                    {store.attachments != nullptr, "attachments"},
                    {store.detach != nullptr, "detach"}});
}

template <class Table>
void check_each(const TableCheck& library, std::span<const Table* const> tables,
                void (*check)(const Table&)) {
    std::set<std::string_view> ids;
    for (const Table* table : tables) {
        check(*table);
        library.require(ids.insert(table->id).second,
                        Text("two plugins with the id \"{1}\"", std::string(table->id)));
    }
}

} // namespace

bool is_plugin_id(std::string_view text) {
    return !text.empty() && text.size() <= 64 &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
}

void check_tables(const ks_library& library) {
    if (library.abi_version > KS_ABI_VERSION) {
        throw Error(Text("It needs a newer Kansosen: its ABI version is {1}, and ours is {2}",
                         library.abi_version, KS_ABI_VERSION),
                    KS_UNSUPPORTED);
    }
    const TableCheck check("It");
    check.require(library.abi_version >= 1, "an ABI version of 0");
    check.require(library.size >= SIZE_THROUGH(ks_library, translate), "too small a table size");
    check.text(library.name, "name");
    check.text(library.version, "version");
    check.optional_text(library.author, "author");
    check_each(check,
               check.tables(library.games, library.game_count, KS_MAX_PLUGINS,
                            SIZE_THROUGH(ks_game, extension), "games"),
               &check_game);
    check_each(check,
               check.tables(library.strategies, library.strategy_count, KS_MAX_PLUGINS,
                            SIZE_THROUGH(ks_strategy, extension), "strategies"),
               &check_strategy);
    check_each(check,
               check.tables(library.stores, library.store_count, KS_MAX_PLUGINS,
                            SIZE_THROUGH(ks_store, extension), "stores"),
               &check_store);
    check.require(library.game_count + library.strategy_count + library.store_count > 0,
                  "no game, AI or store");
}

} // namespace kansosen
