// Moves as people write them. Nothing marks where a game ends or a message begins, so the rules
// decide: a passage goes on with the open game or starts another, whichever is legal.
#include "dialects.hpp"
#include "leftovers.hpp"
#include "passages.hpp"
#include "reading/annotations.hpp"
#include "reading/pgn_comments.hpp"

namespace kansosen::othello {
namespace {

// Among prose, fewer squares than these may be a remark or a name.
constexpr std::size_t squares_of_a_sequence = 4;
constexpr std::size_t squares_of_a_game = 8;

class TranscriptReader {
public:
    TranscriptReader(std::string_view text, std::size_t first_line, FoundGames& found)
        : m_scanner(text, first_line), m_leftovers(text, first_line), m_found(found) {}

    void read() {
        while (std::optional<Passage> passage = m_scanner.take()) {
            take(*passage);
        }
        // If the text has one passage that was too doubtful beside a game, that must be the game.
        if (!m_open && !m_last && m_doubtful && m_doubtful_count == 1 &&
            (m_doubtful->square_count() > 1 ||
             ((m_doubtful->has_label || m_doubtful->is_labelled()) &&
              !m_doubtful->has_words_after && m_doubtful->legal_count(GameLine()) > 0))) {
            start_game(*m_doubtful);
        }
        close_game(SIZE_MAX);
    }

private:
    struct OpenGame {
        FileGame game{};
        GameLine line{};
        std::size_t last_line = 0;
        bool spans_lines = false;
        bool is_numbered = false;
        bool is_spaced = false;    // Its last passage had more than one word.
        bool is_listed = false;    // That had a move or two, as a line of a list.
        bool has_remarks = false;  // That had words beside it.
        bool skips_lines = false;  // It has gone on past an empty line.
        bool awaits_moves = false; // It is a bare board.
        bool is_obf = false;
    };

    // A message often has a game both as moves and as a link.
    struct LastGame {
        std::string start{};
        std::vector<ks_move> moves{};
        bool was_whole = false; // It came as a link or a diagram.
    };

    // How many of a passage's moves are legal each way.
    struct Fit {
        std::size_t fresh = 0;
        std::size_t sequel = 0;
        bool is_whole_game = false;
        bool is_whole_sequel = false;
    };

    [[nodiscard]] bool can_go_on() const {
        return m_open && !m_open->game.error && !m_open->line.is_over();
    }

    [[nodiscard]] Fit fit_of(const Passage& passage) const {
        Fit fit{passage.legal_count(GameLine()),
                can_go_on() ? passage.legal_count(m_open.value().line) : 0};
        fit.is_whole_game = fit.fresh == passage.moves.size();
        fit.is_whole_sequel = fit.sequel == passage.moves.size();
        return fit;
    }

    void take(Passage& passage) {
        if (passage.game) {
            m_leftovers.mark_as_read(passage.text);
            close_game(passage.line_number);
            return hand_over(std::move(*passage.game), true);
        }
        if (passage.is_board()) {
            return start_game(passage);
        }
        if (passage.square_count() == 0) {
            return take_passes_and_result(passage);
        }
        drop_name_before_game(passage);
        const Fit fit = fit_of(passage);
        if (m_open && m_open->last_line == passage.line_number &&
            take_from_same_line(*m_open, passage, fit)) {
            return;
        }
        if ((passage.is_among_prose() || passage.is_labelled()) &&
            !is_meant_as_moves(passage, fit) && !is_in_list(passage, fit)) {
            m_doubtful = m_doubtful_count++ == 0 ? std::optional(passage) : m_doubtful;
        } else if (m_open && goes_on(*m_open, passage, fit)) {
            const bool is_like_last = m_open->is_listed && m_open->has_remarks;
            if (passage.is_among_prose() && !is_like_last && passage.first_number == 0) {
                note_guess(*m_open, passage);
            }
            m_open->spans_lines = true;
            m_open->skips_lines = passage.follows_empty_line;
            play(*m_open, passage);
        } else {
            m_has_a_game_a_line = m_open && !m_open->spans_lines && !passage.follows_empty_line;
            const bool is_doubtful = m_has_a_game_a_line && fit.is_whole_sequel && !m_open->is_obf;
            start_game(passage);
            if (is_doubtful && !std::exchange(m_has_doubted_lines, true)) {
                add_note(m_open.value().game.notes, passage.line_number, lines_read_apart());
            }
        }
    }

    // A line of dashes is a rule, and "PS" a postscript, unless a pass is due.
    void take_passes_and_result(const Passage& passage) {
        if (!m_open) {
            return;
        }
        if (passage.result) {
            std::optional<StatedResult>& stated = m_open->game.details.result;
            stated = stated || passage.follows_empty_line ? stated : passage.result;
            return;
        }
        const bool is_plain = std::ranges::any_of(
            passage.moves, [](const Token& token) { return same_word(token.text, "pass"); });
        const bool is_due = fit_of(passage).is_whole_sequel && !passage.follows_empty_line &&
                            passage.moves[0].text.size() <= 4;
        if (!passage.is_among_prose() &&
            (is_plain || is_due || m_open->last_line == passage.line_number)) {
            play(*m_open, passage);
        }
    }

    // "Ann vs e4 f5d6c3".
    static void drop_name_before_game(Passage& passage) {
        if (passage.words_before > 0 && passage.moves.size() > squares_of_a_sequence &&
            passage.moves[1].starts_word && !passage.moves[2].starts_word &&
            passage.legal_count(GameLine()) < 2) {
            Passage rest = passage;
            rest.moves.erase(rest.moves.begin());
            if (rest.legal_count(GameLine()) >= squares_of_a_sequence) {
                passage = std::move(rest);
            }
        }
    }

    bool take_from_same_line(OpenGame& open, const Passage& passage, const Fit& fit) {
        if (open.awaits_moves && (passage.words_before == 0 || fit.is_whole_sequel)) {
            play(open, passage);
            return true;
        }
        // One word in the midst of spaced moves is a move that was mistyped.
        const bool is_another_game = fit.is_whole_game && !fit.is_whole_sequel && fit.fresh > 1;
        if (!open.is_spaced || is_another_game || open.line.is_over()) {
            return false;
        }
        if (passage.words_before == 1 &&
            (passage.word_before.size() <= 2 || !fit.is_whole_sequel)) {
            attempt(open.game, [&] { throw open.line.refusal(passage.word_before); });
            mark_as_read(passage);
            return true;
        }
        if (fit.is_whole_sequel && (passage.square_count() > 1 || passage.words_before == 1)) {
            note_guess(open, passage);
            play(open, passage);
            return true;
        }
        return false;
    }

    // Moves among words may have been played, or only thought of.
    static void note_guess(OpenGame& open, const Passage& passage) {
        if (!open.game.error && !open.awaits_moves) {
            add_note(open.game.notes, passage.line_number,
                     Text("\"{1}\" stands among words, and was read as the game's next move",
                          quoted(passage.moves.front().text)));
        }
    }

    // A move or two in each line, with a name or a colour before them or a remark after.
    bool is_in_list(const Passage& passage, const Fit& fit) {
        if (!passage.may_be_listed()) {
            return false;
        }
        if (can_go_on() && m_open.value().is_listed &&
            (fit.is_whole_sequel || (passage.is_labelled() && m_open.value().spans_lines))) {
            return true;
        }
        const Passage* next = m_scanner.peek();
        if (!fit.is_whole_game || next == nullptr || !next->may_be_listed()) {
            return false;
        }
        GameLine line;
        std::ranges::for_each(passage.moves, [&](const Token& token) { line.play(token.value); });
        return next->legal_count(line) > next->legal_count(GameLine());
    }

    [[nodiscard]] bool is_meant_as_moves(const Passage& passage, const Fit& fit) const {
        const std::size_t squares = passage.square_count();
        const bool is_in_sentence =
            passage.words_before > 0 && passage.has_words_after && !passage.is_one_word();
        if (fit.fresh > 0 && squares >= (is_in_sentence ? squares_of_a_sequence : 2)) {
            return true;
        }
        if (fit.is_whole_sequel && m_open) {
            GameLine line = m_open->line;
            std::ranges::for_each(passage.moves,
                                  [&](const Token& token) { line.play(token.value); });
            const bool starts_line = passage.words_before == 0;
            return squares >= (starts_line ? 2 : squares_of_a_sequence) ||
                   (starts_line && (passage.first_number > 0 || line.is_over()));
        }
        return squares >= squares_of_a_game ||
               (passage.words_before == 0 && passage.first_number > 1 && m_open &&
                m_open->is_numbered);
    }

    bool goes_on(const OpenGame& open, const Passage& passage, const Fit& fit) {
        const bool is_wrapped = open.spans_lines || (open.is_numbered && passage.first_number > 1 &&
                                                     !m_has_a_game_a_line);
        if (open.game.error) {
            // The rest of a bad game is not another.
            const bool restarts = fit.fresh >= squares_of_a_sequence || passage.first_number == 1;
            return is_wrapped && !restarts && !passage.follows_empty_line && !fit.is_whole_game;
        }
        if (open.awaits_moves && !open.is_obf) {
            return fit.sequel >= fit.fresh;
        }
        if (passage.first_number == 1 || fit.sequel != fit.fresh) {
            return passage.first_number != 1 && fit.sequel > fit.fresh;
        }
        if ((passage.follows_empty_line && !open.skips_lines) ||
            (m_has_a_game_a_line && !open.spans_lines) || open.is_obf) {
            return false;
        }
        return is_wrapped || (fit.is_whole_game && !is_list_of_games(passage));
    }

    // For a passage that is legal both ways, as in "f5f6" and then "e6f4".
    bool is_list_of_games(const Passage& passage) {
        const Passage* next = m_scanner.peek();
        return passage.is_one_word() && (next == nullptr || next->is_board() ||
                                         next->legal_count(GameLine()) == next->moves.size());
    }

    void start_game(const Passage& passage) {
        close_game(passage.line_number);
        play(m_open.emplace(OpenGame{
                 .game = {.line_number = passage.line_number, .error = passage.board_error},
                 .line = GameLine(passage.board.value_or(Diagram())),
                 .is_numbered = passage.first_number == 1,
                 .is_obf = passage.ends_at_semicolon}),
             passage);
    }

    void play(OpenGame& open, const Passage& passage) {
        open.last_line = passage.line_number;
        open.is_spaced = !passage.is_one_word();
        open.is_listed = passage.may_be_listed() && passage.moves.size() <= 2;
        open.has_remarks = passage.is_among_prose();
        open.awaits_moves = passage.is_board();
        mark_as_read(passage);
        for (const Token& token : passage.moves) {
            attempt(open.game, [&] {
                if (token.kind == Token::Kind::mistake) {
                    throw open.line.refusal(token.text);
                }
                if (token.starts_word && opens_next_game(open, token)) {
                    open.line.copy_to(open.game);
                    hand_over(std::move(open.game), false);
                    open = {.game = {.line_number = passage.line_number},
                            .last_line = passage.line_number};
                }
                open.line.play(token.value);
                if (!token.comment.empty()) {
                    add_comment(open.game, open.line.moves(), read_pgn_comment(token.comment).text);
                }
            });
        }
    }

    // Games may follow each other on one line.
    static bool opens_next_game(const OpenGame& open, const Token& token) {
        return token.value != pass_move && (Board::start().moves() & bit(token.value)) != 0 &&
               !open.line.moves().empty() && open.line.is_over();
    }

    void mark_as_read(const Passage& passage) {
        m_leftovers.mark_as_read(passage.text);
        for (const Token& token : passage.moves) {
            m_leftovers.mark_as_read(token.text);
            m_leftovers.mark_as_read(token.comment);
        }
    }

    // What is left before that line is noted with this game, or with the one before.
    void close_game(std::size_t next_line) {
        if (std::optional<OpenGame> open = std::exchange(m_open, std::nullopt)) {
            open->line.copy_to(open->game);
            hand_over(std::move(open->game), false);
        }
        m_leftovers.report_before(next_line, m_found);
    }

    void hand_over(FileGame game, bool is_whole) {
        const bool is_repeat = m_last && m_last->was_whole != is_whole && !game.error &&
                               m_last->start == game.start && m_last->moves == game.moves;
        m_last = is_repeat ? LastGame() : LastGame{game.start, game.moves, is_whole};
        if (!is_repeat) {
            m_found.add(std::move(game));
        }
    }

    PassageScanner m_scanner;
    Leftovers m_leftovers;
    FoundGames& m_found;
    std::optional<OpenGame> m_open;
    bool m_has_a_game_a_line = false;
    bool m_has_doubted_lines = false;
    std::optional<LastGame> m_last;
    std::optional<Passage> m_doubtful;
    std::size_t m_doubtful_count = 0;
};

} // namespace

void read_transcripts(std::string_view plain_text, std::size_t first_line, FoundGames& found) {
    TranscriptReader(plain_text, first_line, found).read();
}

// Passes are left out, except a last one, without which the other side would be to move.
std::string write_transcript(const FileGame& game) {
    std::string moves;
    for (const int move : game.moves) {
        moves += move != pass_move ? square_text(move) : "";
    }
    moves += !game.moves.empty() && game.moves.back() == pass_move ? "pa" : "";
    const bool needs_board = moves.empty() || Diagram::parse(game.start) != Diagram{};
    return (needs_board ? game.start + (moves.empty() ? ";" : "; ") : "") + moves + "\n";
}

} // namespace kansosen::othello
