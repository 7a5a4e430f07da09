#include "core/record/decoded_file.hpp"

#include "core/base/encoding.hpp"
#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/record/plain_games.hpp"
#include "core/record/wording.hpp"
#include "reading/file_details.hpp"

#include <kansosen/sdk/detail/formats_export.hpp>

#include <deque>

namespace kansosen {
namespace {

constexpr std::size_t longest_name = 200; // Characters, for a player or an event.

// SGF, in which many games come, names its encoding in the first node: "(;FF[4]CA[Shift_JIS]".
std::string declared_encoding(std::string_view bytes) {
    constexpr std::size_t enough = 4096;
    const std::string_view head = bytes.substr(0, enough);
    const std::size_t start = head.find("CA[", head.find("(;"));
    if (start == std::string_view::npos) {
        return {};
    }
    Cursor value(head.substr(start + 3));
    value.skip_space();
    return std::string(value.take_while(
        [](char next) { return is_alphanumeric(next) || next == '-' || next == '_'; }));
}

// A game's reader need not know of an end that only the earlier positions bring about.
bool is_ended_by_history(const LineOfPlay& line) {
    const Position& last = line.current();
    return last.is_over() && !line.game().parse(last.text_without_history()).is_over();
}

LineOfPlay replayed(const Game& game, const Position& start, const std::vector<Move>& moves) {
    LineOfPlay line(game, start);
    line.reserve(moves.size());
    for (const Move move : moves) {
        if (is_ended_by_history(line)) {
            break;
        }
        line.play(move);
    }
    return line;
}

// People play on where nobody claims a repetition. What follows it is left out, with a note.
void cut_at_repetitions(const Game& game, const Position& start, FileGame& read,
                        GameInFile& found) {
    const auto cut = [&](std::vector<Move>& moves) {
        const LineOfPlay line = replayed(game, start, moves);
        if (line.length() < moves.size()) {
            const Text note =
                Text("The moves after move {1} were left out, because the game ends there: {2}",
                     line.length(), finish_text(game, finish_at(line.current()), nobody));
            found.notes.push_back({found.line_number, localised(note)});
            moves.resize(line.length());
            std::erase_if(read.comments, [&](const auto& comment) {
                return comment.first.size() > moves.size() && begins_with(comment.first, moves);
            });
        }
    };
    cut(read.moves);
    read.times.resize(std::min(read.times.size(), read.moves.size()));
    std::ranges::for_each(read.variations, cut);
    std::erase(read.variations, read.moves);
}

GameDetails checked_details(const Game& game, GameDetails details) {
    for (std::string* text :
         {&details.names.front(), &details.names.back(), &details.event, &details.date}) {
        *text = excerpt(trimmed(*text), longest_name);
    }
    for (const auto& [name, value] : std::exchange(details.tags, {})) {
        keep_tag(details, name, excerpt(trimmed(value), longest_name));
    }
    const std::optional<StatedResult>& result = details.result;
    const bool needs_winner = result && (result->is_resignation || result->is_loss_on_time);
    if (result && (result->winner < (needs_winner ? 0 : nobody) || result->winner > 1)) {
        throw GameFault(game.table(), "read a result with no such winner");
    }
    return details;
}

// The texts of the moves that a comment follows, which are those of a line that has been checked.
std::vector<std::string> place_of(const std::vector<Move>& moves, const FileGame& read,
                                  const GameInFile& found, const LineOfPlay& line) {
    const auto variation = std::ranges::find_if(
        read.variations, [&](const std::vector<Move>& one) { return begins_with(one, moves); });
    const bool is_in_game = begins_with(read.moves, moves);
    if (!is_in_game && variation == read.variations.end()) {
        throw GameFault(line.game().table(), "read a comment on a move that it did not read");
    }
    std::vector<std::string> texts =
        is_in_game
            ? line.move_texts()
            : found.variations.at(static_cast<std::size_t>(variation - read.variations.begin()));
    texts.resize(moves.size());
    return texts;
}

void keep_comments(const FileGame& read, const LineOfPlay& line, GameInFile& found) {
    constexpr std::size_t room_for_cut = 6; // The rest of a character, and an ellipsis.
    std::size_t bytes = 0;
    bool is_cut = false;
    for (const auto& [moves, written] : read.comments) {
        std::vector<std::string> place = place_of(moves, read, found, line);
        std::string text = clean_comment(written);
        if (text.size() > KS_MAX_COMMENT) {
            text = kansosen::quoted(text, KS_MAX_COMMENT - room_for_cut);
            is_cut = true;
        }
        bytes += comment_bytes(place, text);
        if (bytes > max_comments_bytes || found.comments.size() == KS_MAX_COMMENTS) {
            is_cut = true;
            break;
        }
        if (!text.empty()) {
            found.comments.emplace(std::move(place), std::move(text));
        }
    }
    if (is_cut) {
        found.notes.push_back(
            {found.line_number,
             localised(Text("Comments were cut short. One may have {1} KB, and a game up to {2} "
                            "with {3} KB in all",
                            KS_MAX_COMMENT / 1024, KS_MAX_COMMENTS, max_comments_bytes / 1024))});
    }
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
            for (const FileNote& note : read.notes) {
                found.notes.push_back({note.line_number, excerpt(note.text.english(), 1000)});
            }
            found.has_remarks = read.has_remarks;
            if (read.error) {
                found.error = excerpt(read.error->english(), 1000);
                return found;
            }
            if (!m_start || read.start != m_start_text) {
                m_start = m_game.parse(read.start);
                m_start_text = read.start;
            }
            if (find_extension<void>(m_game.table(), KS_EXTENSION_HISTORY) != nullptr) {
                cut_at_repetitions(m_game, *m_start, read, found);
            }
            for (const std::vector<Move>& moves : read.variations) {
                found.variations.push_back(replayed(m_game, *m_start, moves).move_texts());
            }
            found.details = checked_details(m_game, std::move(read.details));
            LineOfPlay line = replayed(m_game, *m_start, read.moves);
            keep_comments(read, line, found);
            found.times = std::move(read.times);
            found.line = std::move(line);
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

} // namespace

DecodedFile::DecodedFile(const GameFile& file) {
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
    if (std::optional<std::string> text = text_in(file.bytes, declared_encoding(file.bytes))) {
        m_text = std::move(*text);
        const bool is_plain = is_ascii(m_text);
        m_plain_text = is_plain ? "" : plain_text(m_text);
        m_input.text = m_text.c_str();
        m_input.plain_text = is_plain ? m_input.text : m_plain_text.c_str();
    }
}

void DecodedFile::require_text() const {
    if (m_input.text == nullptr) {
        throw InvalidInput("This is binary data in no known format");
    }
}

NoGame DecodedFile::no_game() const {
    return NoGame{trimmed(m_text).empty() ? translatable("There is no game in it: it is empty")
                                          : translatable("There is no game in it")};
}

int sureness(const Game& game, const DecodedFile& file) {
    const auto* formats = find_extension<ks_formats_extension>(game.table(), KS_EXTENSION_FORMATS);
    return formats != nullptr ? std::clamp<int>(formats->recognise(file.input()), 0, KS_CERTAIN)
                              : 0;
}

void read_without_records(const Game& game, const DecodedFile& file,
                          const std::vector<GameFile>& companions,
                          const std::function<void(GameInFile)>& visit) {
    if (sureness(game, file) > 0) {
        FormatReader(game, visit).read(file, companions);
    } else {
        file.require_text();
        read_plain_games(game, file.text(), visit);
    }
}

} // namespace kansosen
