// Each command has a file of its own, a line here and a line in all_commands().
#pragma once

#include "cli/command.hpp"

namespace kansosen::cli {

NamedCommand plugins_command();
NamedCommand new_command();
NamedCommand play_command();
NamedCommand replay_command();
NamedCommand analyse_command();
NamedCommand perft_command();
NamedCommand convert_command();
NamedCommand archive_command();
NamedCommand explore_command();
NamedCommand match_command();
NamedCommand review_command();
NamedCommand puzzles_command();
NamedCommand stats_command();
NamedCommand backup_command();
NamedCommand restore_command();
NamedCommand bench_command();
NamedCommand validate_command();
NamedCommand nboard_command();

} // namespace kansosen::cli
