// What may leave a device in a backup, and enter another. One rule holds both ways, so a file that
// was made by other means can set nothing that a backup would not carry.
#pragma once

#include "core/backup/entry.hpp"
#include "core/plugins/registry.hpp"

namespace kansosen {

// Gives the id that a game or an AI is to have.
using Renamer = std::function<std::string(PluginKind, const std::string& id)>;

// Checks the entry, passes each id of a game or an AI through `rename`, and takes out what belongs
// to one device. An option stays only if one of `plugins` shows it to be harmless. False if the
// entry is of a kind that is not carried. Throws Error if it is damaged or newer.
bool adapt(BackupEntry& entry, const Registry& plugins, const Renamer& rename);

} // namespace kansosen
