#include "pdn.hpp"

#include "notation.hpp"
#include "reading/pgn_reader.hpp"
#include "reading/pgn_writer.hpp"

namespace kansosen::draughts {
namespace {

constexpr std::int64_t english_type = 21;

// By the number in the GameType tag.
constexpr std::array<std::pair<std::int64_t, const char*>, 13> other_types{
    {{20, translatable("international draughts")},
     {22, translatable("Italian draughts")},
     {23, translatable("pool checkers")},
     {24, translatable("Spanish draughts")},
     {25, translatable("Russian draughts")},
     {26, translatable("Brazilian draughts")},
     {27, translatable("Canadian draughts")},
     {28, translatable("Portuguese draughts")},
     {29, translatable("Czech draughts")},
     {30, translatable("Turkish draughts")},
     {31, translatable("Thai draughts")},
     {40, translatable("Frisian draughts")},
     {41, translatable("Spantsiretti")}}};

void require_english(std::string_view game_type) {
    Cursor cursor(game_type);
    const std::int64_t type = take_number(cursor, 3).value_or(0);
    if (type == english_type || game_type.empty()) {
        return;
    }
    Text name = "GameType " + quoted(game_type);
    for (const auto& [number, known] : other_types) {
        name = number == type ? Text(known) : name;
    }
    throw InvalidInput("This is a game of {1}, and only English draughts can be played", name);
}

bool is_joint(char symbol) {
    return symbol == '-' || lower_case(symbol) == 'x' || symbol == ':';
}

// "22x15" or "26-17-10". Files use either sign for a capture, and pad numbers: "1- 5".
std::vector<int> take_squares(Cursor& cursor) {
    std::vector<int> squares;
    while (is_digit(cursor.peek())) {
        squares.push_back(static_cast<int>(take_number(cursor, 2).value_or(0)) - 1);
        if (!(cursor.skip("-") || cursor.skip("x") || cursor.skip(":") || cursor.skip("×") ||
              cursor.skip("–"))) {
            return squares;
        }
        cursor.take_while(is_blank);
    }
    return {};
}

// The ends must be given, and any of the landings between them may be.
bool fits(Move move, const std::vector<int>& squares) {
    const std::vector<int> path = path_of(move);
    std::size_t matched = 0;
    for (const int square : path) {
        matched += matched < squares.size() && square == squares[matched] ? 1 : 0;
    }
    return squares.size() >= 2 && matched == squares.size() && path.front() == squares.front() &&
           path.back() == squares.back();
}

std::string listed(const std::vector<Move>& moves) {
    std::string text;
    for (const Move move : moves) {
        text += (text.empty() ? "" : " ") + full_text(move);
    }
    return text;
}

class PdnLine {
public:
    explicit PdnLine(const Board& start = {}) : m_start(start), m_board(start) {}

    [[nodiscard]] const std::vector<Move>& moves() const { return m_moves; }

    void copy_to(FileGame& game) const {
        game.start = board_text(m_start);
        game.moves = m_moves;
    }

    void play(const std::vector<int>& squares, std::string_view written) {
        std::vector<Move> fitting = m_board.moves();
        std::erase_if(fitting, [&](Move move) { return !fits(move, squares); });
        if (fitting.empty()) {
            throw refusal(written);
        }
        const auto whole = std::ranges::find(fitting, squares, path_of);
        const Move move = whole != fitting.end() ? *whole : fitting.front();
        // A king may go round a ring either way, to the same effect.
        const auto differs = [&](Move rival) { return after(rival) != after(move); };
        if (whole == fitting.end() && std::ranges::any_of(fitting, differs)) {
            throw InvalidInput("Move {1}, \"{2}\", could be any of: {3}", number(), quoted(written),
                               listed(fitting));
        }
        m_board.play(move);
        m_moves.push_back(move);
    }

private:
    // As in the file, where a move of each side shares one.
    [[nodiscard]] std::size_t number() const {
        return (m_moves.size() + (m_start.turn == white ? 1 : 0)) / 2 + 1;
    }

    [[nodiscard]] Board after(Move move) const {
        Board next = m_board;
        next.play(move);
        return next;
    }

    [[nodiscard]] InvalidInput refusal(std::string_view written) const {
        if (!m_board.can_move()) {
            return InvalidInput("Move {1}, \"{2}\", comes after the end of the game", number(),
                                quoted(written));
        }
        return InvalidInput("Move {1}, \"{2}\", is not legal. {3} can play: {4}", number(),
                            quoted(written), m_board.turn == black ? Text("Black") : Text("White"),
                            listed(m_board.moves()));
    }

    Board m_start;
    Board m_board;
    std::vector<Move> m_moves;
};

// "12.", "12...", "$3", and signs such as "!?" and the star of an only move.
bool skip_decoration(Cursor& word) {
    const auto is_sign = [](char symbol) {
        return std::string_view(".,!?*+-=/").find(symbol) != std::string_view::npos;
    };
    Cursor ahead = word;
    const bool is_glyph = ahead.skip("$");
    if (!ahead.take_while(is_digit).empty() && (is_glyph || ahead.skip(".") || ahead.skip("…"))) {
        word = ahead;
        return true;
    }
    return !word.take_while(is_sign).empty() || word.skip("…");
}

struct PdnDialect {
    using Line = PdnLine;

    // "1-0" is a win for Black, who moves first. Some programs give two points for a game.
    static std::optional<StatedResult> result_in(std::string_view word) {
        if (word == "2-0" || word == "0-2") {
            return StatedResult{.winner = word == "2-0" ? black : white};
        }
        return word == "1-1" ? StatedResult{} : result_in_points(word);
    }

    static bool take_tag(const std::string& name, std::string_view value, PdnLine& start,
                         GameDetails& /*details*/) {
        if (name == "fen") {
            start = PdnLine(value.empty() ? Board() : parse_board(value));
        } else if (name == "gametype") {
            require_english(value);
        }
        return name == "fen" || name == "gametype";
    }

    static bool take_move(Cursor& word, PdnLine& line) {
        if (skip_decoration(word)) {
            return false;
        }
        const std::string_view written = word.rest();
        line.play(take_squares(word), written);
        return true;
    }

    static bool take_pass(Cursor& /*cursor*/, PdnLine& /*line*/) { return false; }
    static bool goes_on(Cursor /*ahead*/, const PdnLine& /*line*/) { return false; }

    static bool awaits_more(std::string_view word) {
        return word.size() > 1 && is_joint(word.back()) && is_digit(word[word.size() - 2]);
    }
};

bool starts_pdn_game(std::string_view text) {
    return starts_with_pgn_tag(text) || text.starts_with("1.");
}

void read_pdn_games(std::string_view text, const GameSink& add) {
    NotedGames<FileGame> found(add);
    Cursor cursor(text);
    for (cursor.skip_space(); !cursor.at_end(); cursor.skip_space()) {
        const std::size_t line_number = cursor.line_number();
        if (starts_pdn_game(cursor.rest())) {
            found.add(PgnGame<PdnDialect>(cursor).read());
        } else if (const std::string_view line = cursor.take_line();
                   !line.starts_with('%') && std::ranges::any_of(line, is_alphanumeric)) {
            found.note(line_number, left_out(without_blanks(line)));
        }
    }
    found.finish();
}

// Whether there is something like "11-15" after a first move's number.
bool has_numbered_move(std::string_view text) {
    for (auto at = text.find("1."); at != std::string_view::npos; at = text.find("1.", at + 1)) {
        Cursor cursor(text.substr(at + 2));
        cursor.take_while([](char next) { return next == '.' || is_blank(next); });
        const std::vector<int> squares = take_squares(cursor);
        if (squares.size() >= 2 && std::ranges::min(squares) >= 0) {
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<Format> Pdn::list() {
    return {{"pdn", "PDN", "pdn", KS_FORMAT_WRITES | KS_FORMAT_VARIATIONS}};
}

// Other games have tags too. Moves without any tags are left to the host unless they all read.
int Pdn::recognise(const Input& input) {
    constexpr std::size_t telling_bytes = 16384;
    constexpr int plays = 80;
    constexpr int resembles = 30;
    const std::string_view head = input.text.substr(0, telling_bytes);
    if (head.find("[GameType \"21") != std::string_view::npos) {
        return KS_CERTAIN;
    }
    const bool has_moves = has_numbered_move(head);
    const bool has_tags = head.find("\"]") != std::string_view::npos;
    int sureness = (has_moves && has_tags) || head.find("[GameType ") != std::string_view::npos
                       ? resembles
                       : 0;
    if (has_moves || has_tags) {
        read_pdn_games(head, [&](const FileGame& game) {
            if (!game.error && (!game.moves.empty() || game.start != board_text({}))) {
                sureness = plays;
            }
        });
    }
    return sureness;
}

void Pdn::read(const Input& input, const std::vector<Input>& /*companions*/, const GameSink& add) {
    read_pdn_games(input.text, add);
}

std::string Pdn::write(std::string_view /*format*/, const FileGame& game) {
    const Board start = parse_board(game.start);
    PgnStyle style{.move_text = full_text,
                   .second_seat_starts = start.turn == white,
                   .result = pgn_points(game.details.result),
                   .last_tags = {{"GameType", std::to_string(english_type)}}};
    if (start != Board()) {
        style.last_tags.push_back({"SetUp", "1"});
        style.last_tags.push_back({"FEN", fen_text(start)});
    }
    return write_pgn_game(game, style);
}

} // namespace kansosen::draughts
