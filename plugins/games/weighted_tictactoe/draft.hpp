// A board in the editor, whose sum may be even and whose marks need not come from a game.
#pragma once

#include "board.hpp"

#include <kansosen/sdk/edit.hpp>

namespace kansosen::tictactoe {

class BoardDraft {
public:
    explicit BoardDraft(const Board& board) : m_board(board) {}

    static std::vector<Tool> tools();
    [[nodiscard]] std::string text() const;
    void apply(const EditStep& step);
    void view(View& view) const;

    // Reads text().
    static Board board_in(std::string_view text);

    // Throws InvalidInput with what to change.
    [[nodiscard]] const Board& playable_board() const;

private:
    void mark(Seat seat, const EditStep& step);
    void erase(int cell);

    Board m_board;
};

// The same as the SDK takes it, for the game G.
template <class G> struct DraftOf : BoardDraft {
    explicit DraftOf(const G& position) : BoardDraft(position.board()) {}

    static DraftOf parse(std::string_view text) { return DraftOf(G(board_in(text))); }
    [[nodiscard]] G finish() const { return G(playable_board()); }
};

} // namespace kansosen::tictactoe
