#include "core/board/opening.hpp"

#include "core/base/logging.hpp"
#include "core/base/unicode.hpp"
#include "core/board/symmetry.hpp"

#include <kansosen/abi/openings.h>

#include <mutex>

namespace kansosen {
namespace {

// A breach of the ABI is for the plugin's author, so its details stay English.
void opening_needs(bool condition, const std::string& fault) {
    if (!condition) {
        throw Error(Text(fault));
    }
}

void check_opening_name(const std::string& name) {
    opening_needs(!name.empty() && name.size() <= KS_MAX_OPENING_NAME && is_utf8(name) &&
                      name.find('\n') == std::string::npos,
                  "a name is one line of 1 to 120 bytes of UTF-8");
}

class OpeningReader {
public:
    explicit OpeningReader(const Game& game) : m_game(game) {}

    std::vector<LineOfPlay> images_of(const ks_opening& opening) {
        check_opening_name(detail::text_or_empty(opening.name));
        check_opening_name(m_game.library().translated(opening.name));
        const std::string list = detail::text_or_empty(opening.moves);
        const std::vector<std::string_view> moves = split_words(list);
        opening_needs(!moves.empty() && moves.size() <= KS_MAX_OPENING_MOVES,
                      "an opening has 1 to 64 moves");
        LineOfPlay line(m_game, opening.start != nullptr ? m_game.parse(opening.start) : usual());
        for (const std::string_view move : moves) {
            line.play(move);
        }
        const auto known = m_symmetries.try_emplace(line.start().text(), line.start()).first;
        return known->second.images(line);
    }

private:
    const Position& usual() {
        if (!m_usual_start) {
            m_usual_start = m_game.standard_start();
        }
        if (!m_usual_start) {
            const std::string fault = "it needs a start, because the game's depends on the seed";
            throw Error(Text(fault));
        }
        return *m_usual_start;
    }

    const Game& m_game;
    std::optional<Position> m_usual_start;
    std::map<std::string, Symmetries> m_symmetries; // By the start's text.
};

std::optional<OpeningNames> sound_opening_names(const Game& game) {
    try {
        return OpeningNames(game);
    } catch (const Error& failure) {
        write_log(KS_LOG_WARNING, failure.what());
        return std::nullopt;
    }
}

// A library is never unloaded, so a table's address stands for its game.
const std::optional<OpeningNames>& kept_opening_names(const Game& game) {
    static std::mutex mutex;
    static std::map<const ks_game*, std::optional<OpeningNames>> kept;
    const std::scoped_lock lock(mutex);
    const auto found = kept.find(&game.table());
    return found != kept.end()
               ? found->second
               : kept.emplace(&game.table(), sound_opening_names(game)).first->second;
}

} // namespace

OpeningNames::OpeningNames(const Game& game) {
    const auto* given = find_extension<ks_openings_extension>(game.table(), KS_EXTENSION_OPENINGS);
    if (given == nullptr) {
        return;
    }
    const ks_openings_extension table = detail::read_sized(*given);
    OpeningReader reader(game);
    std::string place;
    try {
        opening_needs(table.opening_count <= KS_MAX_OPENINGS, "there are more than 4096");
        for (std::uint32_t index = 0; index < table.opening_count; ++index) {
            place = "number " + std::to_string(index + 1) + ": ";
            opening_needs(table.openings != nullptr && table.openings[index] != nullptr,
                          "it is NULL");
            // NOLINTNEXTLINE(clang-analyzer-core.*): the line above throws for a null pointer.
            const ks_opening opening = detail::read_sized(*table.openings[index]);
            place.insert(0, "\"" + excerpt(detail::text_or_empty(opening.name)) + "\", ");
            add(opening.name, reader.images_of(opening));
        }
    } catch (const Error& failure) {
        throw GameFault(game.table(), Text("has faulty openings: {1}{2}", place, failure.cause()));
    }
}

void OpeningNames::add(const char* name, const std::vector<LineOfPlay>& images) {
    if (const auto other = m_names.find(images.front().current().text_without_history());
        other != m_names.end()) {
        const std::string fault = "it reaches the position of \"" + excerpt(other->second) + "\"";
        throw Error(Text(fault));
    }
    for (const LineOfPlay& image : images) {
        m_names.emplace(image.current().text_without_history(), name);
    }
}

std::optional<Opening> OpeningNames::last_in(const LineOfPlay& line, std::size_t ply) const {
    for (std::size_t end = empty() ? 0 : std::min(ply, line.length()) + 1; end > 0; --end) {
        if (const auto found = m_names.find(line.at(end - 1).text_without_history());
            found != m_names.end()) {
            constexpr std::string_view needless = " Opening";
            std::string_view english = found->second;
            english.remove_suffix(english.ends_with(needless) ? needless.size() : 0);
            return Opening{line.game().library().translated(found->second), std::string(english),
                           end - 1};
        }
    }
    return std::nullopt;
}

std::optional<Opening> opening_of(const LineOfPlay& line, std::size_t ply) {
    const std::optional<OpeningNames>& names = kept_opening_names(line.game());
    return names ? names->last_in(line, ply) : std::nullopt;
}

std::optional<Opening> opening_of(const LineOfPlay& line) {
    return opening_of(line, line.length());
}

bool names_openings(const Game& game) {
    const std::optional<OpeningNames>& names = kept_opening_names(game);
    return names && !names->empty();
}

} // namespace kansosen
