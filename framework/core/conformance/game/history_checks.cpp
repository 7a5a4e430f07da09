#include "core/conformance/game/checks.hpp"
#include "core/conformance/game/playouts.hpp"

#include <map>

namespace kansosen::game_conformance {
namespace {

class HistoryTrial {
public:
    explicit HistoryTrial(const Game& game)
        : m_game(game),
          m_table(*find_extension<ks_history_extension>(game.table(), KS_EXTENSION_HISTORY)) {}

    void visit(const Position& position, const Route& route) {
        const std::string board = position.text_without_history();
        const Position fresh = m_game.parse(board);
        expect(fresh.text() == board,
               R"(The text without history is "{1}", but parsing it gives "{2}")", board,
               fresh.text());
        const std::uint64_t hash = m_table.hash_without_history(position.handle());
        expect(hash == m_table.hash_without_history(fresh.handle()),
               "The hash of \"{1}\" depends on how it was reached, so a repetition would be "
               "missed. Hash only what is in the text",
               board);
        const std::string& known = m_boards.emplace(hash, board).first->second;
        expect(known == board,
               R"("{1}" has the same hash as "{2}". The hash must cover everything in the text)",
               board, known);
        expect_no_return(position.text() == board, board, route);
    }

private:
    void expect_no_return(bool has_forgotten, const std::string& board, const Route& route) {
        if (route.moves.empty()) {
            m_forgotten.clear();
            m_remembered.clear();
        } else if (has_forgotten) {
            for (const std::string& earlier : std::exchange(m_remembered, {})) {
                m_forgotten.emplace(earlier, route.moves.back());
            }
        }
        if (const auto found = m_forgotten.find(board); found != m_forgotten.end()) {
            throw Error(Text("The position \"{1}\" has come back after {2}. Make is_irreversible "
                             "return false for that move",
                             board, found->second));
        }
        m_remembered.push_back(board);
    }

    const Game& m_game;
    const ks_history_extension& m_table;
    std::map<std::uint64_t, std::string> m_boards;
    std::vector<std::string> m_remembered;          // Of this game, like the next.
    std::map<std::string, std::string> m_forgotten; // With the move that ended their history.
};

} // namespace

void check_history(const Game& game, const CheckContext& context) {
    HistoryTrial trial(game);
    visit_random_games(game, context, 1000, [&](const Position& position, const Route& route) {
        trial.visit(position, route);
    });
}

} // namespace kansosen::game_conformance
