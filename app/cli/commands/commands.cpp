#include "cli/commands/commands.hpp"

namespace kansosen::cli {

std::vector<NamedCommand> all_commands() {
    std::vector<NamedCommand> commands;
    commands.push_back(plugins_command());
    commands.push_back(new_command());
    commands.push_back(play_command());
    commands.push_back(replay_command());
    commands.push_back(analyse_command());
    commands.push_back(review_command());
    commands.push_back(puzzles_command());
    commands.push_back(convert_command());
    commands.push_back(archive_command());
    commands.push_back(explore_command());
    commands.push_back(perft_command());
    commands.push_back(match_command());
    commands.push_back(stats_command());
    commands.push_back(backup_command());
    commands.push_back(restore_command());
    commands.push_back(validate_command());
    commands.push_back(nboard_command());
    commands.push_back(bench_command());
    return commands;
}

} // namespace kansosen::cli
