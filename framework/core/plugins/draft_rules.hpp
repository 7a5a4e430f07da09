// A game's edit/1, with every answer checked. Faults throw GameFault.
#pragma once

#include "core/plugins/game.hpp"

#include <kansosen/sdk/edit.hpp>

namespace kansosen {

struct EditTool {
    std::size_t index = 0; // For EditStep.
    ks_tool_kind kind = KS_TOOL_BRUSH;
    std::string name{};
    std::optional<Piece> piece{};
    std::int64_t minimum = 0;
    std::int64_t maximum = 0;

    [[nodiscard]] bool can_drag() const { return kind == KS_TOOL_BRUSH || kind == KS_TOOL_ERASER; }
};

bool has_editor(const Game& game);

// Drafts must come from this game, and steps must fit their tools and the draft's view.
class DraftRules {
public:
    // Throws InvalidInput if the game has no editor.
    explicit DraftRules(Game game);

    [[nodiscard]] const Game& game() const { return m_game; }

    // Only those of a kind that this host knows.
    [[nodiscard]] const std::vector<EditTool>& tools() const { return m_tools; }

    [[nodiscard]] std::string begin(const Position& position) const;
    [[nodiscard]] View view(const std::string& draft, Seat viewer) const;

    // `nobody` if the board alone tells whose turn it is.
    [[nodiscard]] Seat turn(const std::string& draft) const;
    [[nodiscard]] std::string with_turn(const std::string& draft, Seat seat) const;

    // Both throw InvalidInput with the game's words to the player.
    [[nodiscard]] std::string apply(const std::string& draft, const EditStep& step) const;
    [[nodiscard]] Position finish(const std::string& draft) const;

private:
    [[nodiscard]] std::string answer(const char* function, ks_status status,
                                     const detail::TextBuffer& text,
                                     const std::string& cause = {}) const;

    Game m_game;
    ks_edit_extension m_table{};
    std::vector<EditTool> m_tools;
};

} // namespace kansosen
