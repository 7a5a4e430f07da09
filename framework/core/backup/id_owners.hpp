// One id can be a bundled plugin's on one device and the user's own on another. A backup says whose
// each was, so that their games are never mixed. Ids here are written as "game/othello".
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

namespace kansosen {

struct IdOwners {
    std::set<std::string> bundled{};
    std::set<std::string> own{}; // The user's, so that a bundled plugin with that id is renamed.
};

struct IdPlan {
    std::map<std::string, std::string> renamed{}; // From a backup's ids to this folder's.
    IdOwners settled{};                           // What this folder has yet to record.
    std::set<std::string> kept_apart{}; // The user's, whose ids bundled plugins have in use here.
};

// Where the ids that a backup uses go. `is_in_use` says whether this folder has data, or a plugin
// of the user's, under an id, and is asked only if that matters.
IdPlan plan_ids(const std::set<std::string>& used, const IdOwners& there, IdOwners here,
                const std::function<bool(const std::string&)>& is_in_use);

} // namespace kansosen
