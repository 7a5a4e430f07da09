#include "core/backup/id_owners.hpp"

#include "core/base/edition.hpp"
#include "core/plugins/plugin.hpp"

namespace kansosen {
namespace {

// No plugin's id has a full stop, so nothing can be played under such an id.
constexpr std::string_view apart_suffix = ".own";

struct IdMeaning {
    std::string id; // As the plugin has it.
    bool is_bundled = false;
    bool is_claimed = false; // The user's, and known to be a bundled plugin's too.
};

IdMeaning meaning_of(const std::string& id, const IdOwners& owners) {
    const auto without = [&](std::string_view suffix) {
        return id.ends_with(suffix) ? id.substr(0, id.size() - suffix.size()) : "";
    };
    if (const std::string stem = without(apart_suffix); !stem.empty()) {
        return {.id = stem, .is_claimed = true};
    }
    if (const std::string stem = without(renamed_id("")); owners.own.contains(stem)) {
        return {.id = stem, .is_bundled = true};
    }
    if (owners.own.contains(id) && !is_reserved_id(id)) {
        return {.id = id, .is_claimed = true};
    }
    return {.id = id, .is_bundled = is_reserved_id(id) || owners.bundled.contains(id)};
}

struct IdPlanner {
    IdOwners here;
    std::function<bool(const std::string&)> is_in_use;
    IdPlan plan{};

    void claim(const std::string& id) {
        here.own.insert(id);
        plan.settled.own.insert(id);
    }

    std::string place_own(const IdMeaning& meaning) {
        const std::string& id = meaning.id;
        if (here.own.contains(id)) {
            return id;
        }
        std::string apart = id + std::string(apart_suffix);
        const bool clashes = here.bundled.contains(id);
        if (is_reserved_id(id) ||
            (clashes && (!takes_added_plugins() || is_in_use(id) || is_in_use(apart)))) {
            plan.kept_apart.insert(id);
            return apart;
        }
        if (clashes || meaning.is_claimed) {
            claim(id);
        }
        return id;
    }

    std::string place_bundled(const std::string& id) {
        if (is_reserved_id(id)) {
            return id;
        }
        if (!here.own.contains(id) && !here.bundled.contains(id)) {
            if (is_in_use(id)) {
                claim(id);
            } else {
                plan.settled.bundled.insert(id); // For the release that will bundle it.
            }
        }
        return here.own.contains(id) ? renamed_id(id) : id;
    }
};

} // namespace

IdPlan plan_ids(const std::set<std::string>& used, const IdOwners& there, IdOwners here,
                const std::function<bool(const std::string&)>& is_in_use) {
    IdPlanner planner{std::move(here), is_in_use};
    // The user's come first, because their claims move the bundled ones.
    for (const bool are_bundled : {false, true}) {
        for (const std::string& id : used) {
            if (const IdMeaning meaning = meaning_of(id, there);
                meaning.is_bundled == are_bundled) {
                planner.plan.renamed[id] =
                    are_bundled ? planner.place_bundled(meaning.id) : planner.place_own(meaning);
            }
        }
    }
    return planner.plan;
}

} // namespace kansosen
