#include "cli/inputs.hpp"

#include "core/base/files.hpp"
#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/record/companions.hpp"

namespace kansosen::cli {
namespace {

std::string input_name(const std::string& file) {
    return file == "-" ? localised("Standard input") : file;
}

std::string read_bytes(const std::string& file) {
    return file == "-" ? read_stream(stdin, max_game_file_bytes, input_name(file))
                       : read_file(path_from_utf8(file), max_game_file_bytes);
}

std::string read_text(const std::string& file) {
    const std::string bytes = read_bytes(file);
    try {
        return decode_text(bytes);
    } catch (const Error& failure) {
        throw InvalidInput("{1}: {2}", input_name(file), failure.cause());
    }
}

} // namespace

Text at_line(const std::string& file, std::size_t line_number, const std::string& cause) {
    return {translatable("{1}, line {2}: {3}"), input_name(file), line_number, cause};
}

Text at_game(const std::string& file, const GameInFile& found, const std::string& cause) {
    if (found.line_number == 0) {
        return {translatable("{1}, game {2}: {3}"), input_name(file), found.index, cause};
    }
    return {translatable("{1}, game {2}, line {3}: {4}"), input_name(file), found.index,
            found.line_number, cause};
}

void read_games_in(const std::string& file, const Game& game,
                   const std::function<void(GameInFile)>& visit) {
    const Path path = path_from_utf8(file);
    const GameFile content{to_utf8(path.filename()), read_bytes(file)};
    bool is_visiting = false;
    try {
        read_games(game, content, companions_beside(game, path), [&](GameInFile found) {
            is_visiting = true;
            visit(std::move(found));
            is_visiting = false;
        });
    } catch (const Error& failure) {
        if (is_visiting) {
            throw;
        }
        throw InvalidInput("{1}: {2}", input_name(file), failure.cause());
    }
}

void read_positions_in(const std::string& file,
                       const std::function<void(const PositionInFile&)>& visit) {
    const std::string text = read_text(file);
    PositionInFile found;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        ++found.line_number;
        found.text = trimmed(line.substr(0, line.find(';')));
        // OBF files start a comment with '%'.
        if (!found.text.empty() && !found.text.starts_with('#') && !found.text.starts_with('%')) {
            ++found.index;
            visit(found);
        }
    }
    if (found.index == 0) {
        throw InvalidInput("{1} has no positions: it is empty", input_name(file));
    }
}

} // namespace kansosen::cli
