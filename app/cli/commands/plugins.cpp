#include "cli/commands/commands.hpp"
#include "cli/context.hpp"
#include "cli/layout/table.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"

namespace kansosen::cli {
namespace {

// "puzzle=easy|normal|hard (default normal)".
std::string option_summary(const ks_option& option) {
    std::vector<std::string> values;
    for (const ks_choice& choice : std::span(option.choices, option.choice_count)) {
        values.emplace_back(choice.value);
    }
    if (option.type == KS_OPTION_INTEGER) {
        values = {std::to_string(option.minimum) + ".." + std::to_string(option.maximum)};
    } else if (option.type == KS_OPTION_FLAG) {
        values = {"true", "false"};
    }
    const std::string form =
        std::string(option.key) + "=" + (values.empty() ? "TEXT" : join(values, "|"));
    const std::string usual = option.default_value;
    return usual.empty() ? form : localised(Text("{1} (default {2})", form, usual));
}

class PluginsCommand final : public Command {
public:
    void declare(Syntax& /*syntax*/) override {}

    void run(Context& context) override {
        const Registry& plugins = context.plugins();
        for (const Game& game : plugins.games()) {
            list(context, game);
        }
        for (const Strategy& strategy : plugins.strategies()) {
            list(context, strategy, strategy.level_count());
        }
        for (const Store& store : plugins.stores()) {
            list(context, store);
        }
        if (!m_rows.empty()) {
            context.console().print(format_table(m_rows, "<"));
        }
        for (const auto& [path, error] : plugins.refused()) {
            if (context.wants_json()) {
                context.print_json({{"path", to_utf8(path)}, {"error", error}});
            } else {
                context.console().print(Text("Refused {1}: {2}", to_utf8(path), error));
            }
        }
        for (const LibraryEntry& entry : context.workspace().libraries().list()) {
            if (!entry.is_enabled) {
                context.console().tell(Text("{1} is disabled", to_utf8(entry.path)));
            }
        }
    }

private:
    void list(Context& context, const Plugin& plugin, std::uint32_t levels = 0) {
        if (context.wants_json()) {
            Json entry{{"kind", kind_name(plugin.kind())},
                       {"id", plugin.id()},
                       {"path", to_utf8(plugin.library().path())},
                       {"name", plugin.name()},
                       {"version", plugin.library().version()}};
            if (levels > 0) {
                entry["levels"] = levels;
            }
            context.print_json(entry);
            return;
        }
        m_rows.push_back({kind_name(plugin.kind()), plugin.id(), plugin.summary()});
        if (levels > 1) {
            m_rows.push_back({"", "", "  level=1.." + std::to_string(levels)});
        }
        for (const ks_option* option : plugin.options()) {
            m_rows.push_back({"", "", "  " + option_summary(*option)});
        }
    }

    std::vector<Row> m_rows;
};

} // namespace

NamedCommand plugins_command() {
    return {"plugins", translatable("List the games, AIs and stores, with their options"),
            std::make_unique<PluginsCommand>()};
}

} // namespace kansosen::cli
