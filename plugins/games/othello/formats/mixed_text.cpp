// Cuts a text at each game that marks its own start. What lies between those is read as
// transcripts, so no part of the text goes unread.
#include "dialects.hpp"
#include "reading/file_details.hpp"
#include "reading/json_extent.hpp"
#include "reading/sgf.hpp"

namespace kansosen::othello {
namespace {

class MixedText {
public:
    MixedText(const Input& input, const GameSink& add)
        : m_text(input.text), m_plain(input.plain_text), m_cursor(input.text), m_gap(input.text),
          m_found(add) {}

    bool read() {
        while (!m_cursor.at_end()) {
            if (take_game()) {
                m_gap = m_cursor;
            } else if (m_cursor.take(1) != "\n") {
                m_cursor.take_while([](char next) {
                    return next != '\n' && next != '(' && next != '[' && next != '{';
                });
            }
        }
        read_gap();
        m_found.finish();
        return m_names_othello;
    }

private:
    [[nodiscard]] std::size_t offset_of(const Cursor& cursor) const {
        return m_text.size() - cursor.rest().size();
    }

    [[nodiscard]] bool starts_line(const Cursor& cursor) const {
        return offset_of(cursor) == 0 || m_text[offset_of(cursor) - 1] == '\n';
    }

    bool take_game() {
        const std::string_view rest = m_cursor.rest();
        FileGame (*reader)(Cursor&) = nullptr;
        if (starts_with_pgn_tag(rest)) {
            reader = &read_pgn;
        } else if (starts_bracketed_game(rest)) {
            reader = is_ggf(rest) ? &read_ggf : &read_sgf;
        } else if (starts_line(m_cursor) && starts_sensei_game(rest)) {
            reader = &read_sensei;
        } else {
            return offset_of(m_cursor) >= m_json_end && starts_json_object(rest) && take_json();
        }
        read_gap();
        m_found.add(reader(m_cursor));
        return true;
    }

    bool take_json() {
        const std::string_view object =
            m_cursor.rest().substr(0, json_object_length(m_cursor.rest()));
        m_json_end = offset_of(m_cursor) + object.size();
        if (!holds_json_games(object)) {
            return false;
        }
        read_gap();
        read_json_games(object, m_cursor.line_number(), m_found);
        m_cursor.take(object.size());
        return true;
    }

    bool is_ggf(std::string_view game) {
        constexpr std::size_t enough = 512;
        std::string head = lower_case(game.substr(0, enough));
        std::erase_if(head, is_blank);
        head.resize(std::min(head.find(")(;"), head.size()));
        const auto at = [&](std::string_view text) { return head.find(text); };
        const std::size_t ggf_at = std::min(at("gm[othello]"), at("gm[reversi]"));
        if (ggf_at != at("gm[2]")) {
            m_names_othello = true;
            return ggf_at < at("gm[2]");
        }
        // GGF has a board or a type, and no semicolons between its moves.
        return std::min({at("bo["), at("ty["), at("]w["), at("]b[")}) <
               std::min({at("ff["), at("sz["), at(";w["), at(";b[")});
    }

    // The plain text has the same lines but other offsets, so only whole lines come from it.
    void read_gap() {
        Cursor gap(m_gap.rest().substr(0, offset_of(m_cursor) - offset_of(m_gap)),
                   m_gap.line_number());
        if (without_blanks(gap.rest()).empty()) {
            return;
        }
        std::string text;
        if (!starts_line(m_gap)) {
            text = gap.take(gap.rest().find('\n'));
            text += gap.take(1);
        }
        while (!gap.at_end()) {
            while (m_plain.line_number() < gap.line_number() && !m_plain.at_end()) {
                m_plain.take_line();
            }
            const std::size_t end = gap.rest().find('\n');
            const std::string_view line = gap.take_line();
            const bool is_whole = end != std::string_view::npos || m_cursor.at_end();
            text.append(is_whole ? m_plain.take_line() : line).append("\n");
        }
        read_transcripts(text, m_gap.line_number(), m_found);
    }

    std::string_view m_text;
    Cursor m_plain;
    Cursor m_cursor;
    Cursor m_gap;               // Just after the last game.
    std::size_t m_json_end = 0; // An object without games is not searched for more.
    FoundGames m_found;
    bool m_names_othello = false;
};

} // namespace

bool read_mixed_text(const Input& input, const GameSink& add) {
    return MixedText(input, add).read();
}

} // namespace kansosen::othello
