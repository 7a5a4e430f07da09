// Gives a game that has a repetition_rule its memory of earlier positions.
#pragma once

#include "../repetition.hpp"

#include <optional>

namespace kansosen::detail {

template <class G>
concept HasWinReason = requires {
    &G::win_reason;
};

template <class G>
concept JudgesRepetition = requires {
    &G::judge_repetition;
};

// The history is the moves since the last irreversible one, and it is part of the text and the
// hash. So a search's table never mixes up two ways to one board, whose results may differ.
// The text is "BOARD after MOVES from EARLIER", or just the board if there are no such moves.
template <class G> class WithHistory : public G {
public:
    static_assert(std::same_as<decltype(G::repetition_rule), const RepetitionRule>,
                  "Declare it as: static constexpr RepetitionRule repetition_rule{.times = 3}");
    static_assert(G::repetition_rule.times >= 2, "repetition_rule.times is at least 2");
    static_assert(G::repetition_rule.quiet_plies >= 2 && G::repetition_rule.quiet_plies <= 2000,
                  "repetition_rule.quiet_plies is from 2 to 2000");
    static_assert(!JudgesRepetition<G> || HasWinReason<G>,
                  "A game with judge_repetition also needs: Text win_reason() const");

    WithHistory() : WithHistory(G{}) {}
    // NOLINTNEXTLINE(*-explicit-*): it stands in for what the game's set_up returns.
    WithHistory(G board) : G(std::move(board)), m_key(key_of(*this)) {}

    static WithHistory parse(std::string_view text) {
        const auto after = text.find(after_word);
        const auto from = text.find(from_word, after);
        if (from == std::string_view::npos) {
            return G::parse(text);
        }
        WithHistory position = G::parse(text.substr(from + from_word.size()));
        const auto first = std::min(after + after_word.size(), from);
        for (const std::string_view move : split_words(text.substr(first, from - first))) {
            position.play(position.move_written(move));
        }
        if (position.text_without_history() != G::parse(text.substr(0, after)).text()) {
            throw InvalidInput("The earlier moves do not lead to this position");
        }
        return position;
    }

    [[nodiscard]] std::string text() const {
        std::string written = text_without_history();
        if (!m_origin) {
            return written;
        }
        written += after_word;
        G board = *m_origin;
        for (const Step& step : m_steps) {
            written.append(board.move_text(step.move)).push_back(' ');
            board.play(step.move);
        }
        written.pop_back();
        return written.append(from_word).append(m_origin->text());
    }

    [[nodiscard]] std::string text_without_history() const { return G::text(); }
    [[nodiscard]] std::uint64_t hash() const { return m_key ^ m_path; }
    [[nodiscard]] std::uint64_t hash_without_history() const { return m_key; }

    [[nodiscard]] Seat to_move() const { return m_end == End::none ? G::to_move() : nobody; }

    void play(Move move) {
        remember(move);
        G::play(move);
        m_key = key_of(*this);
        const auto is_same = [this](const Step& step) { return step.key == m_key; };
        if (std::count_if(m_steps.begin(), m_steps.end(), is_same) + 1 >=
            G::repetition_rule.times) {
            m_end = End::repeated;
        } else if (std::ssize(m_steps) >= G::repetition_rule.quiet_plies &&
                   G::to_move() != nobody) {
            m_end = End::quiet;
        }
    }

    [[nodiscard]] Outcome outcome() const {
        if (m_end == End::none) {
            return G::outcome();
        }
        const Seat winner = judged().winner;
        return winner == nobody ? Outcome::draw() : Outcome::won_outright(winner);
    }

    [[nodiscard]] Text win_reason() const requires HasWinReason<G> {
        return m_end == End::none ? Text(G::win_reason()) : reason_for_end();
    }

    [[nodiscard]] Text draw_reason() const {
        if (m_end != End::none) {
            return reason_for_end();
        }
        if constexpr (requires { &G::draw_reason; }) {
            return G::draw_reason();
        } else {
            return {};
        }
    }

private:
    enum class End : std::uint8_t { none, repeated, quiet };

    struct Step {
        std::uint64_t key; // Of the board before the move.
        Move move;
    };

    static constexpr std::string_view after_word = " after ";
    static constexpr std::string_view from_word = " from ";

    static std::uint64_t key_of(const G& board) {
        if constexpr (requires { &G::hash; }) {
            return mix(board.hash());
        } else {
            std::uint64_t key = 0;
            for (const char letter : std::string(board.text())) {
                key = mix(key + static_cast<unsigned char>(letter));
            }
            return key;
        }
    }

    void remember(Move move) {
        if constexpr (requires { &G::is_irreversible; }) {
            if (G::is_irreversible(move)) {
                m_origin.reset();
                m_steps.clear();
                m_path = 0;
                return;
            }
        }
        if (!m_origin) {
            m_origin = static_cast<const G&>(*this);
        }
        m_steps.push_back({m_key, move});
        m_path = mix(mix(hash() + m_steps.size()) + static_cast<std::uint32_t>(move));
    }

    [[nodiscard]] Move move_written(std::string_view written) const {
        std::array<Move, KS_MAX_MOVES> moves{};
        MoveList list(moves.data(), KS_MAX_MOVES);
        if (to_move() != nobody) {
            G::legal_moves(list);
        }
        for (std::int32_t index = 0; index < std::min(list.count(), KS_MAX_MOVES); ++index) {
            if (const Move move = moves[static_cast<std::size_t>(index)];
                G::move_text(move) == written) {
                return move;
            }
        }
        throw InvalidInput("The earlier moves do not lead to this position");
    }

    // The boards from the first time that this one stood until now.
    [[nodiscard]] std::vector<G> boards_of_cycle() const {
        std::vector<G> boards;
        G board = m_origin.value_or(*this);
        for (const Step& step : m_steps) {
            if (!boards.empty() || step.key == m_key) {
                boards.push_back(board);
            }
            board.play(step.move);
        }
        boards.push_back(board);
        return boards;
    }

    [[nodiscard]] RepetitionResult judged() const {
        if constexpr (JudgesRepetition<G>) {
            if (m_end == End::repeated) {
                return G::judge_repetition(boards_of_cycle());
            }
        }
        return {};
    }

    [[nodiscard]] Text reason_for_end() const {
        if (m_end == End::quiet) {
            return Text("the {1}-move rule", G::repetition_rule.quiet_plies / 2);
        }
        const Text own = judged().reason;
        return own.empty() ? Text("repetition") : own;
    }

    std::optional<G> m_origin; // The board before the first step, if there is a step.
    std::vector<Step> m_steps; // Assigning a position reuses this memory.
    std::uint64_t m_key;
    std::uint64_t m_path = 0; // A hash of the steps, in order.
    End m_end = End::none;
};

} // namespace kansosen::detail
