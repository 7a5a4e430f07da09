#include "cli/inputs.hpp"

#include "core/base/encoding.hpp"
#include "core/base/files.hpp"
#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/exchange/whose_file.hpp"
#include "core/record/archives.hpp"
#include "core/record/companions.hpp"
#include "core/record/game_formats.hpp"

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
    const GameFile content{file, read_bytes(file)};
    try {
        std::string text;
        for (const GameFile& part :
             is_archive(content) ? unpacked(content) : std::vector{content}) {
            text += (text.empty() ? "" : "\n") + decode_text(part.bytes);
        }
        return text;
    } catch (const Error& failure) {
        throw InvalidInput("{1}: {2}", input_name(file), failure.cause());
    }
}

// Numbers the games through all the files of an archive.
class GameInput {
public:
    GameInput(const std::string& file, const Game& game, Console& console,
              const std::function<void(GameInFile)>& visit)
        : m_file(file), m_game(game), m_console(console), m_visit(visit) {}

    void read() {
        const Path path = path_from_utf8(m_file);
        const GameFile content{to_utf8(path.filename()), read_bytes(m_file)};
        try {
            if (is_archive(content)) {
                read_archive(content, path.parent_path());
            } else {
                read_file(content, companions_beside(m_game, path), "");
            }
        } catch (const Error& failure) {
            if (m_is_visiting) {
                throw;
            }
            throw InvalidInput("{1}: {2}", input_name(m_file), failure.cause());
        }
    }

private:
    void read_archive(const GameFile& archive, const Path& folder) {
        std::vector<GameFile> files = unpacked(archive);
        const auto lists = std::stable_partition(files.begin(), files.end(), [&](const auto& file) {
            return !is_companion(m_game, file.name);
        });
        for (const GameFile& file : std::span(files.begin(), lists)) {
            const std::size_t slash = std::min(file.name.find('/'), file.name.size());
            std::vector<GameFile> companions =
                companions_beside(m_game, folder / path_from_utf8(file.name).filename());
            companions.insert(companions.end(), lists, files.end());
            try {
                if (files.size() > 1) {
                    games_of({m_game}, file); // Throws if it is nothing like the game's files.
                }
                read_file(file, companions, file.name.substr(slash));
            } catch (const Error& failure) {
                if (m_is_visiting || files.size() == 1) {
                    throw;
                }
                // An archive often has a page of notes beside its games.
                const Text message("{1}: {2}", input_name(m_file) + file.name.substr(slash),
                                   failure.cause());
                dynamic_cast<const NoGame*>(&failure) != nullptr ? m_console.tell(message)
                                                                 : m_console.fail(message);
            }
        }
        if (m_count == 0) {
            throw InvalidInput("There is no game in it");
        }
    }

    void read_file(const GameFile& file, const std::vector<GameFile>& companions,
                   const std::string& packed_file) {
        read_games(m_game, file, companions, [&](GameInFile found) {
            m_is_visiting = true;
            found.index = ++m_count;
            found.packed_file = packed_file;
            for (const FileNote& note : found.notes) {
                m_console.tell(at_line(input_name(m_file) + packed_file, note.line_number,
                                       localised(note.text)));
            }
            m_visit(std::move(found));
            m_is_visiting = false;
        });
    }

    const std::string& m_file;
    const Game& m_game;
    Console& m_console;
    const std::function<void(GameInFile)>& m_visit;
    std::size_t m_count = 0;
    bool m_is_visiting = false;
};

} // namespace

Text at_line(const std::string& file, std::size_t line_number, const std::string& cause) {
    return {translatable("{1}, line {2}: {3}"), input_name(file), line_number, cause};
}

Text at_game(const std::string& file, const GameInFile& found, const std::string& cause) {
    if (found.line_number == 0) {
        return {translatable("{1}, game {2}: {3}"), input_name(file) + found.packed_file,
                found.index, cause};
    }
    return {translatable("{1}, game {2}, line {3}: {4}"), input_name(file) + found.packed_file,
            found.index, found.line_number, cause};
}

void read_games_in(const std::string& file, const Game& game, Console& console,
                   const std::function<void(GameInFile)>& visit) {
    GameInput(file, game, console, visit).read();
}

void read_positions_in(const std::string& file,
                       const std::function<void(const PositionInFile&)>& visit) {
    const std::string text = read_text(file);
    PositionInFile found;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        ++found.line_number;
        const std::size_t separator = std::min(line.find(';'), line.size());
        found.text = trimmed(line.substr(0, separator));
        found.sequel = trimmed(line.substr(std::min(separator + 1, line.size())));
        // OBF files start a comment with '%'.
        if (line.find_first_not_of(" \t;,") != std::string_view::npos &&
            !found.text.starts_with('#') && !found.text.starts_with('%')) {
            ++found.index;
            visit(found);
        }
    }
    if (found.index == 0) {
        throw InvalidInput("{1} has no positions: it is empty", input_name(file));
    }
}

} // namespace kansosen::cli
