#include "core/record/game_file.hpp"

#include "core/base/identity.hpp"
#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/record/plain_games.hpp"

#include <kansosen/sdk/detail/formats_export.hpp>

#include <deque>

namespace kansosen {
namespace {

constexpr std::size_t longest_name = 200; // Characters, for a player or an event.

// A file as formats/1 takes it.
class DecodedFile {
public:
    explicit DecodedFile(const GameFile& file) {
        const bool is_paste = file.name.empty();
        if (file.bytes.size() > (is_paste ? max_paste_bytes : max_game_file_bytes)) {
            throw is_paste
                ? InvalidInput("A paste is limited to {1} MB. Open it as a file",
                               max_paste_bytes >> 20U)
                : InvalidInput("A file of games is limited to {1} MB", max_game_file_bytes >> 20U);
        }
        m_input.name = file.name.c_str();
        m_input.bytes = file.bytes.data();
        m_input.byte_count = file.bytes.size();
        if (is_text(file.bytes)) {
            m_text = decode_text(file.bytes);
            const bool is_plain = is_ascii(m_text);
            m_plain_text = is_plain ? "" : plain_text(m_text);
            m_input.text = m_text.c_str();
            m_input.plain_text = is_plain ? m_input.text : m_plain_text.c_str();
        }
    }
    DecodedFile(const DecodedFile&) = delete;
    DecodedFile& operator=(const DecodedFile&) = delete;
    ~DecodedFile() = default;

    [[nodiscard]] const ks_input* input() const { return &m_input; }
    [[nodiscard]] const std::string& text() const { return m_text; }

    void require_text() const {
        if (m_input.text == nullptr) {
            throw InvalidInput("This is binary data in no known format");
        }
    }

private:
    std::string m_text;
    std::string m_plain_text;
    ks_input m_input = detail::make_sized<ks_input>();
};

int sureness(const Game& game, const DecodedFile& file) {
    const auto* formats = find_extension<ks_formats_extension>(game.table(), KS_EXTENSION_FORMATS);
    return formats != nullptr ? std::clamp<int>(formats->recognise(file.input()), 0, KS_CERTAIN)
                              : 0;
}

LineOfPlay replayed(const Game& game, const Position& start, const std::vector<Move>& moves) {
    LineOfPlay line(game, start);
    line.reserve(moves.size());
    for (const Move move : moves) {
        line.play(move);
    }
    return line;
}

GameDetails checked_details(const Game& game, GameDetails details) {
    for (std::string* text :
         {&details.names[0], &details.names[1], &details.event, &details.date}) {
        *text = excerpt(trimmed(*text), longest_name);
    }
    const std::optional<StatedResult>& result = details.result;
    if (result && (result->winner < (result->is_resignation ? 0 : nobody) || result->winner > 1)) {
        throw GameFault(game.table(), "read a result with no such winner");
    }
    return details;
}

// Checks what the plugin reads, since it is shown and stored.
class FormatReader {
public:
    FormatReader(const Game& game, const std::function<void(GameInFile)>& visit)
        : m_game(game), m_visit(visit) {}

    void read(const DecodedFile& file, const std::vector<GameFile>& companions) {
        std::deque<DecodedFile> decoded;
        std::vector<const ks_input*> inputs;
        inputs.reserve(companions.size());
        for (const GameFile& companion : companions) {
            inputs.push_back(decoded.emplace_back(companion).input());
        }
        const detail::TextBuffer error(language());
        const ks_status status =
            find_extension<ks_formats_extension>(m_game.table(), KS_EXTENSION_FORMATS)
                ->read(file.input(), inputs.data(), detail::count_of(inputs), &add, this,
                       error.sink());
        if (m_thrown) {
            std::rethrow_exception(m_thrown);
        }
        error.check(status);
    }

private:
    static std::int32_t add(void* context, const ks_file_game* game) noexcept {
        auto& self = *static_cast<FormatReader*>(context);
        try {
            if (!self.m_thrown) {
                self.m_visit(self.checked(*game));
            }
        } catch (...) {
            self.m_thrown = std::current_exception();
        }
        return self.m_thrown ? 0 : 1;
    }

    GameInFile checked(const ks_file_game& lent) {
        GameInFile found{.line_number = lent.line_number};
        try {
            if (lent.error == nullptr && lent.variation_count > KS_MAX_VARIATIONS) {
                throw GameFault(m_game.table(), "read more than 200 variations");
            }
            FileGame read = detail::read_file_game(lent);
            if (read.error) {
                found.error = excerpt(read.error->english(), 1000);
                return found;
            }
            if (!m_start || read.start != m_start_text) {
                m_start = m_game.parse(read.start);
                m_start_text = read.start;
            }
            for (const std::vector<Move>& moves : read.variations) {
                found.variations.push_back(replayed(m_game, *m_start, moves).move_texts());
            }
            found.details = checked_details(m_game, std::move(read.details));
            found.line = replayed(m_game, *m_start, read.moves);
        } catch (const Error& failure) {
            found.error = message_of(failure);
        }
        return found;
    }

    const Game& m_game;
    const std::function<void(GameInFile)>& m_visit;
    std::optional<Position> m_start; // Most games of a file share one.
    std::string m_start_text;
    std::exception_ptr m_thrown;
};

// A move list that replays counts for less than a game's own format, and more than a guess.
int sureness_of_move_lists(const Game& game, std::string_view text) {
    constexpr std::size_t enough = 4096;
    constexpr int replays = KS_CERTAIN / 2;
    constexpr int has_position = KS_CERTAIN / 4;
    int sure = 0;
    read_plain_games(game, text.substr(0, enough),
                     [&](const GameInFile& found) { sure = found.line ? replays : sure; });
    try {
        std::ignore = game.parse(text.substr(0, std::min(text.find_first_of(";\n"), enough)));
        return std::max(sure, has_position);
    } catch (const Error&) {
        return sure;
    }
}

Error no_game_in(const DecodedFile& file) {
    return trimmed(file.text()).empty() ? InvalidInput("There is no game in it: it is empty")
                                        : InvalidInput("There is no game in it");
}

std::optional<Ending> ending_of(const Position& last, const std::optional<StatedResult>& stated) {
    if (last.is_over()) {
        return Ending{.winner = last.outcome().winner,
                      .scores = last.has_scores() ? std::optional(last.scores()) : std::nullopt};
    }
    return stated ? std::optional(ending_as(*stated)) : std::nullopt;
}

} // namespace

void read_games(const Game& game, const GameFile& file, const std::vector<GameFile>& companions,
                const std::function<void(GameInFile)>& visit) {
    const DecodedFile decoded(file);
    std::size_t count = 0;
    const std::function<void(GameInFile)> number = [&](GameInFile found) {
        found.index = ++count;
        visit(std::move(found));
    };
    if (first_record_in(decoded.text()).empty() && sureness(game, decoded) > 0) {
        FormatReader(game, number).read(decoded, companions);
    } else {
        decoded.require_text();
        read_plain_games(game, decoded.text(), number);
    }
    if (count == 0) {
        throw no_game_in(decoded);
    }
}

Game game_of(const std::vector<Game>& games, const GameFile& file) {
    const DecodedFile decoded(file);
    if (const std::string_view text = first_record_in(decoded.text()); !text.empty()) {
        const std::string id = read_record(text).game;
        const auto found = std::ranges::find(games, id, &Game::id);
        if (found == games.end()) {
            throw InvalidInput("This is a game of \"{1}\", which is not installed", excerpt(id));
        }
        return *found;
    }
    std::pair<const Game*, int> best{nullptr, 0};
    for (const Game& game : games) {
        int sure = sureness(game, decoded);
        sure = sure > 0 ? sure : sureness_of_move_lists(game, decoded.text());
        best = sure > best.second ? std::pair(&game, sure) : best;
    }
    if (best.first == nullptr) {
        decoded.require_text();
        throw no_game_in(decoded);
    }
    return *best.first;
}

Record record_of(const GameInFile& found) {
    if (found.record) {
        return *found.record;
    }
    const LineOfPlay& line = found.line.value();
    const GameDetails& details = found.details;
    Record record{.game = line.game().id(),
                  .rules_version = line.game().rules_version(),
                  .start = line.start().text(),
                  .moves = line.move_texts(),
                  .variations = found.variations,
                  .players = {Player{.name = details.names[0]}, Player{.name = details.names[1]}},
                  .event = details.event,
                  .date = details.date,
                  .origin = Origin::imported,
                  .ending = ending_of(line.current(), details.result)};
    record.id = uuid_from(join({record.game, record.start, join(record.moves, " "),
                                details.names[0], details.names[1], record.event, record.date},
                               "\n"));
    return record;
}

} // namespace kansosen
