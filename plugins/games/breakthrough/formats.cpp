#include "formats.hpp"

#include "notation.hpp"
#include "reading/noted_games.hpp"
#include "reading/sgf.hpp"

namespace kansosen::breakthrough {
namespace {

// "cg" counts rows from the top, and "c2" from White's edge.
std::optional<int> square_in(std::string_view text, int size) {
    const int column = lower_case(text[0]) - 'a';
    const int row = is_digit(text[1]) ? text[1] - '1' : size - 1 - (lower_case(text[1]) - 'a');
    const bool is_on_board = column >= 0 && column < size && row >= 0 && row < size;
    return is_on_board ? std::optional(row * stride + column) : std::nullopt;
}

std::optional<Move> legal_move_in(std::string_view text, const Board& board) {
    if (text.size() < 4 || text.size() > 5 || board.is_over()) {
        return std::nullopt;
    }
    const std::optional<int> from = square_in(text.substr(0, 2), board.size);
    const std::optional<int> to = square_in(text.substr(text.size() - 2), board.size);
    if (!from || !to || !board.allows(*from, *to)) {
        return std::nullopt;
    }
    return move_between(*from, *to);
}

class SgfGame final : public SgfListener {
public:
    explicit SgfGame(FileGame& game) : m_game(game) {}

    bool take(const std::string& name, std::string_view value) override {
        if (name == "b" || name == "w") {
            play(name == "b" ? black : white, value);
        } else if (name == "sz" && m_line.moves.empty()) {
            if (value != "6" && value != "8") {
                throw InvalidInput("A board has 6 or 8 rows, not {1}", quoted(value));
            }
            m_start = m_line.board = Board::start(value[0] - '0');
        } else if (name == "gm" && value != "41" && !same_word(value, "breakthrough")) {
            throw InvalidInput("The game is \"{1}\", not Breakthrough", quoted(value));
        } else if (name == "ab" || name == "aw" || name == "ae") {
            throw InvalidInput("Only a game from the usual start can be read as SGF");
        } else {
            return false;
        }
        return true;
    }

    void end_node() override {}

    [[nodiscard]] std::vector<ks_move> moves() const override { return m_line.moves; }

    void open_branch() override {
        m_forks.push_back(m_line);
        m_is_at_leaf = true;
    }

    void close_branch() override {
        if (std::exchange(m_is_at_leaf, false)) {
            if (m_leaves.size() > KS_MAX_VARIATIONS) {
                throw InvalidInput("A game may have up to {1} variations", KS_MAX_VARIATIONS);
            }
            m_leaves.push_back(m_line.moves);
        }
        m_line = std::move(m_forks.back());
        m_forks.pop_back();
    }

    void finish() override {
        m_game.start = board_text(m_start);
        m_game.moves = m_leaves.front();
        m_game.variations.assign(m_leaves.begin() + 1, m_leaves.end());
    }

private:
    struct Line {
        Board board = Board::start(stride);
        std::vector<ks_move> moves;
    };

    void play(Seat seat, std::string_view written) {
        const std::optional<Move> move = legal_move_in(written, m_line.board);
        if (!move || seat != m_line.board.turn) {
            throw InvalidInput("Move {1}, \"{2}\", is not legal", m_line.moves.size() + 1,
                               quoted(written));
        }
        m_line.board.play(*move);
        m_line.moves.push_back(*move);
    }

    FileGame& m_game;
    Line m_line;
    Board m_start = m_line.board;
    std::vector<Line> m_forks;
    bool m_is_at_leaf = false;
    std::vector<std::vector<ks_move>> m_leaves; // The game, and then its variations.
};

void read_sgf_games(std::string_view text, const GameSink& add) {
    NotedGames<FileGame> found(add);
    for (Cursor cursor(text); !cursor.at_end(); cursor.skip_space()) {
        if (starts_bracketed_game(cursor.rest())) {
            FileGame game;
            SgfGame listener(game);
            read_sgf_game(cursor, game, black, listener);
            found.add(std::move(game));
            continue;
        }
        const Cursor start = cursor;
        cursor.take_character();
        cursor.take_while([](char next) { return next != '\n' && next != '('; });
        const std::string_view words =
            start.rest().substr(0, start.rest().size() - cursor.rest().size());
        if (std::ranges::any_of(words, is_alphanumeric)) {
            found.note(start.line_number(), left_out(without_blanks(words)));
        }
    }
    found.finish();
}

} // namespace

// Other games use the number 41 too, so only a legal game makes a file ours.
int BreakthroughFormats::recognise(const Input& input) {
    constexpr std::size_t telling_bytes = 16384;
    constexpr int plays = 60;
    const std::string_view head = input.text.substr(0, telling_bytes);
    const int resembles = head.find("GM[41]") != std::string_view::npos ? 20 : 5;
    int sureness = 0;
    read_sgf_games(head, [&](const FileGame& game) {
        sureness = std::max(sureness, game.error || game.moves.empty() ? resembles : plays);
    });
    return sureness;
}

void BreakthroughFormats::read(const Input& input, const std::vector<Input>& /*companions*/,
                               const GameSink& add) {
    read_sgf_games(input.text, add);
}

} // namespace kansosen::breakthrough
