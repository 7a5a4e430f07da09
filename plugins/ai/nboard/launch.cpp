#include "nboard/launch.hpp"

#include <kansosen/sdk/error.hpp>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <utility>

namespace kansosen::nboard {
namespace {

namespace fs = std::filesystem;

constexpr bool is_windows = fs::path::preferred_separator == '\\';
constexpr std::string_view separators = is_windows ? "/\\" : "/";
constexpr std::string_view blanks = " \t\r\n";

std::string_view without_blanks(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    return text.substr(std::min(text.find_first_not_of(blanks), text.size()));
}

std::string with_home(std::string_view path) {
    const char* home = std::getenv(is_windows ? "USERPROFILE" : "HOME");
    return path.starts_with("~/") && home != nullptr ? home + std::string(path.substr(1))
                                                     : std::string(path);
}

// With MinGW, a path takes a plain string to be Latin-1.
fs::path as_path(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

bool is_file(const fs::path& path) {
    std::error_code absent;
    return fs::is_regular_file(path, absent);
}

// Single or double quotes hold a word together. Nothing else is special.
std::vector<std::string> split_arguments(std::string_view text) {
    std::vector<std::string> words;
    char quote = 0;
    bool is_in_word = false;
    for (const char letter : text) {
        if (quote == 0 && blanks.find(letter) != std::string_view::npos) {
            is_in_word = false;
            continue;
        }
        if (!std::exchange(is_in_word, true)) {
            words.emplace_back();
        }
        if (quote == 0 && (letter == '"' || letter == '\'')) {
            quote = letter;
        } else if (quote != 0 && letter == quote) {
            quote = 0;
        } else {
            words.back() += letter;
        }
    }
    if (quote != 0) {
        throw InvalidInput("A quotation mark is not closed in: {1}", text);
    }
    return words;
}

// A file chooser gives a path without quotes, so the longest beginning that names a file is one
// word whatever it holds.
std::vector<std::string> split_command(std::string_view command) {
    for (std::size_t end = command.size(); end != 0 && end != std::string_view::npos;
         end = command.find_last_of(blanks, end - 1)) {
        const std::string_view path = command.substr(0, end);
        if (path.find_first_of(separators) != std::string_view::npos &&
            is_file(as_path(with_home(path)))) {
            std::vector<std::string> words = split_arguments(command.substr(end));
            words.emplace(words.begin(), path);
            return words;
        }
    }
    return split_arguments(command);
}

fs::path find_on_path(const fs::path& name) {
    const char* variable = std::getenv("PATH");
    for (std::string_view rest = variable != nullptr ? variable : ""; !rest.empty();) {
        const std::string_view folder = rest.substr(0, rest.find(is_windows ? ';' : ':'));
        if (fs::path candidate = as_path(folder) / name; is_file(candidate)) {
            return candidate;
        }
        rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
    }
    return {};
}

} // namespace

Launch Launch::from(std::string_view command, std::string_view arguments, std::string_view folder) {
    const std::vector<std::string> words = split_command(without_blanks(command));
    if (words.empty()) {
        throw InvalidInput("No program is set. Choose one on the Plugins page, or write the AI "
                           "like nboard:command=/opt/edax/edax -nboard");
    }
    Launch launch{.arguments = {words.begin() + 1, words.end()},
                  .folder = with_home(without_blanks(folder))};
    std::ranges::move(split_arguments(arguments), std::back_inserter(launch.arguments));
    if (std::error_code absent;
        !launch.folder.empty() && !fs::is_directory(as_path(launch.folder), absent)) {
        throw InvalidInput("There is no folder {1}", launch.folder);
    }

    fs::path named = as_path(with_home(words.front()));
    if (is_windows && !named.has_extension()) {
        named += ".exe";
    }
    const fs::path installed = named.has_parent_path() ? fs::path() : find_on_path(named);
    const fs::path in_folder = launch.folder.empty() ? fs::path() : as_path(launch.folder) / named;
    for (const fs::path& candidate : {in_folder, installed, named}) {
        if (is_file(candidate)) {
            launch.program = fs::absolute(candidate).string();
            // An engine keeps its data beside it, but not in /usr/bin.
            if (launch.folder.empty() && candidate != installed) {
                launch.folder = as_path(launch.program).parent_path().string();
            }
            return launch;
        }
    }
    throw InvalidInput("There is no program {1}", without_blanks(command));
}

std::string Launch::name() const {
    return program.substr(program.find_last_of(separators) + 1);
}

} // namespace kansosen::nboard
