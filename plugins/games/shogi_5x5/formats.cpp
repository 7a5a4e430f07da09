#include "formats.hpp"

#include "notation.hpp"
#include "reading/file_details.hpp"
#include "reading/noted_games.hpp"

namespace kansosen::shogi {
namespace {

// Leaves out spaces, and gives each sign one spelling.
std::string regular(std::string_view text) {
    constexpr std::array<std::array<std::string_view, 2>, 7> variants{{{" ", ""},
                                                                       {"\t", ""},
                                                                       {"☗", "▲"},
                                                                       {"☖", "△"},
                                                                       {"王", "玉"},
                                                                       {"竜", "龍"},
                                                                       {"全", "成銀"}}};
    std::string result;
    for (Cursor cursor(text); !cursor.at_end();) {
        std::string_view sign = cursor.take_character();
        for (const auto& [variant, usual] : variants) {
            sign = sign == variant ? usual : sign;
        }
        result += sign;
    }
    return result;
}

class KifuReader {
public:
    // Takes the same line twice: names come from the written one, and the rest from the plain one.
    void take_line(std::string_view written, std::string_view plain, std::size_t line_number) {
        Cursor cursor(without_blanks(plain));
        const std::string_view line = cursor.rest();
        if (line.starts_with("変化")) {
            add_note(m_game.notes, line_number, left_out(line));
            m_is_in_variation = true;
        } else if (m_is_in_variation || line.empty() || line[0] == '#' ||
                   line.starts_with("手数") || line.starts_with("まで")) {
            return;
        } else if (line[0] == '*') {
            take_comment(Cursor(written));
        } else if (line[0] == '|') {
            throw InvalidInput("Only a game from the usual start can be read as KIF");
        } else if (take_number(cursor, 4) && is_gap(cursor.peek())) {
            take_numbered_move(regular(cursor.rest()));
        } else if (const std::string moves = regular(line);
                   moves.starts_with("▲") || moves.starts_with("△")) {
            take_marked_moves(moves);
        } else if (const auto colon = written.find("："); colon != std::string_view::npos) {
            take_header(written.substr(0, colon),
                        without_blanks(written.substr(colon + std::string_view("：").size())));
        } else {
            add_note(m_game.notes, line_number, left_out(line));
        }
    }

    FileGame& game() { return m_game; }

private:
    // The star may be of full width.
    void take_comment(Cursor line) {
        line.skip_space();
        line.take_character();
        std::string& comment = m_game.comments[m_game.moves];
        comment.append(comment.empty() ? "" : "\n").append(line.rest());
    }

    void take_header(std::string_view name, std::string_view value) {
        if (name == "先手" || name == "後手") {
            m_game.details.names[name == "先手" ? sente : gote] = value;
        } else if (name == "棋戦") {
            m_game.details.event = value;
        } else if (name == "開始日時") {
            m_game.details.date = date_in(value);
        }
    }

    // "2四銀(35)" or "3三歩打", and then perhaps the time in brackets.
    void take_numbered_move(std::string text) {
        if (const auto at = text.find("不成"); at != std::string::npos) {
            text.erase(at, std::string_view("不成").size()); // Only some programs write it.
        }
        const bool is_resignation = text.starts_with("投了");
        if (is_resignation || text.starts_with("切れ負け") || text.starts_with("時間切れ")) {
            m_game.details.result = {.winner = other(m_board.turn),
                                     .is_resignation = is_resignation,
                                     .is_loss_on_time = !is_resignation};
        } else if (!text.starts_with("詰み") && !text.starts_with("中断") &&
                   !text.starts_with("千日手") && !text.starts_with("反則")) {
            play(text, [&](Action action) {
                return text.starts_with(kif_text(m_board, action, action.to == m_last_target)) ||
                       text.starts_with(kif_text(m_board, action, false));
            });
        }
    }

    void take_marked_moves(std::string_view moves) {
        while (!moves.empty()) {
            const std::string_view text =
                moves.substr(0, std::min(moves.find("▲", 1), moves.find("△", 1)));
            play(text, [&](Action action) {
                const std::string name = japanese_text(m_board, action, false);
                return text == name || (action.is_drop() && text == name + "打") ||
                       text == japanese_text(m_board, action, action.to == m_last_target);
            });
            moves.remove_prefix(text.size());
        }
    }

    template <class Test> void play(std::string_view text, Test is_written) {
        Action found;
        if (m_game.moves.size() == KS_MAX_PLIES ||
            !m_board.find_move([&](Action action) { return is_written(found = action); })) {
            throw InvalidInput("Move {1}, \"{2}\", is not legal", m_game.moves.size() + 1,
                               quoted(text));
        }
        m_board.play(found);
        m_game.moves.push_back(found.move());
        m_last_target = found.to;
    }

    FileGame m_game{.line_number = 1, .start = std::string(start_sfen)};
    Board m_board = parse_sfen(start_sfen);
    int m_last_target = -1;
    bool m_is_in_variation = false; // Variations come last.
};

FileGame read_kifu(const Input& input) {
    KifuReader reader;
    attempt(reader.game(), [&] {
        for (Cursor written(input.text), plain(input.plain_text); !plain.at_end();) {
            const std::size_t line_number = plain.line_number();
            reader.take_line(written.take_line(), plain.take_line(), line_number);
        }
    });
    return std::move(reader.game());
}

} // namespace

// No first move of shogi on the full board is legal here.
int Kifu::recognise(const Input& input) {
    constexpr std::size_t telling_bytes = 16384;
    const std::string_view head = input.plain_text.substr(0, telling_bytes);
    const bool is_named = head.find("五将棋") != std::string_view::npos ||
                          head.find("五々将棋") != std::string_view::npos;
    return is_named || !read_kifu({.text = head, .plain_text = head}).moves.empty() ? 60 : 0;
}

void Kifu::read(const Input& input, const std::vector<Input>& /*companions*/, const GameSink& add) {
    add(read_kifu(input));
}

} // namespace kansosen::shogi
