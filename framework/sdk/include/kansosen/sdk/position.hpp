// A position of any game, as a strategy or the host uses it.
#pragma once

#include "../abi/extensions.h"
#include "../abi/repetition.h"
#include "detail/boundary.hpp"
#include "game.hpp"

namespace kansosen {

// Reusable room for a position's legal moves, so that a search need not allocate at every node.
class MoveBuffer {
public:
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] bool empty() const { return m_size == 0; }
    [[nodiscard]] Move* begin() { return m_room.data(); }
    [[nodiscard]] Move* end() { return m_room.data() + m_size; }
    [[nodiscard]] const Move* begin() const { return m_room.data(); }
    [[nodiscard]] const Move* end() const { return m_room.data() + m_size; }
    Move& operator[](std::size_t index) { return m_room[index]; }
    Move operator[](std::size_t index) const { return m_room[index]; }

private:
    friend class Position;
    std::vector<Move> m_room = std::vector<Move>(64);
    std::size_t m_size = 0;
};

// Thrown when a game fails or breaks the ABI's rules.
class GameFault : public Error {
public:
    GameFault(const ks_game& game, const Text& fault)
        : Error(Text("The game plugin \"{1}\" {2}", std::string(game.id), fault)) {}
};

// The game's table of that name, or nullptr.
template <class Table> const Table* find_extension(const ks_game& game, const char* name) {
    return static_cast<const Table*>(game.extension != nullptr ? game.extension(&game, name)
                                                               : nullptr);
}

// A value that owns its handle. A Move argument must be legal here. Anything may throw GameFault.
class Position {
public:
    // Throws Error, with the game's message, if the text is no position.
    static Position parse(const ks_game& game, const std::string& text,
                          const std::string& language = "en") {
        const detail::TextBuffer error(language);
        ks_position* handle = nullptr;
        error.check(game.parse(&game, text.c_str(), &handle, error.sink()));
        return {game, handle};
    }

    static Position copy_of(const ks_game& game, const ks_position* handle) {
        return {game, game.clone(handle)};
    }

    Position(const Position& source) : Position(*source.m_game, source.clone_handle()) {}
    Position(Position&& source) noexcept
        : m_game(source.m_game), m_handle(std::exchange(source.m_handle, nullptr)) {}
    Position& operator=(Position source) noexcept {
        std::swap(m_game, source.m_game);
        std::swap(m_handle, source.m_handle);
        return *this;
    }
    ~Position() {
        if (m_handle != nullptr) {
            m_game->destroy(m_handle);
        }
    }

    [[nodiscard]] const ks_game& game() const { return *m_game; }
    [[nodiscard]] const ks_position* handle() const { return m_handle; }

    [[nodiscard]] Seat to_move() const {
        const Seat seat = m_game->to_move(m_handle);
        require(seat >= nobody && seat <= 1, "failed to say whose turn it is");
        return seat;
    }

    [[nodiscard]] bool is_over() const { return to_move() == nobody; }

    void legal_moves(MoveBuffer& moves) const {
        std::int32_t count = fill(moves);
        if (static_cast<std::size_t>(count) > moves.m_room.size()) {
            require(count >= 0, "failed to list the legal moves");
            require(count <= KS_MAX_MOVES, "reported more than 4096 legal moves");
            moves.m_room.resize(static_cast<std::size_t>(count));
            require(fill(moves) == count, "changed its count of legal moves");
        }
        moves.m_size = static_cast<std::size_t>(count);
    }

    [[nodiscard]] std::vector<Move> legal_moves() const {
        MoveBuffer moves;
        legal_moves(moves);
        return {moves.begin(), moves.end()};
    }

    void play(Move move) { become_after(*this, move); }

    // Reuses this position's memory: the fast way to walk a tree. `from` is of the same game.
    void become_after(const Position& from, Move move) {
        require(m_game->play(from.m_handle, move, m_handle) == KS_OK, "failed to play a move");
    }

    [[nodiscard]] Position after(Move move) const {
        Position next = *this;
        next.play(move);
        return next;
    }

    // Only once the game is over.
    [[nodiscard]] Outcome outcome() const {
        auto result = detail::make_sized<ks_outcome>();
        require(m_game->outcome(m_handle, &result) == KS_OK && result.winner >= nobody &&
                    result.winner <= 1,
                "failed to name the winner");
        return {result.winner, result.winner != nobody && (result.outright != 0 || !has_scores())};
    }

    [[nodiscard]] bool has_scores() const { return m_game->scores != nullptr; }

    // Zero for a game without scores.
    [[nodiscard]] Scores scores() const {
        Scores result{};
        require(!has_scores() || m_game->scores(m_handle, result.data()) == KS_OK,
                "failed to give the scores");
        return result;
    }

    [[nodiscard]] std::optional<double> progress() const {
        if (m_game->progress == nullptr) {
            return std::nullopt;
        }
        const double result = m_game->progress(m_handle);
        require(result >= 0 && result <= 1, "reported progress outside 0 to 1");
        return result;
    }

    [[nodiscard]] bool is_pass(Move move) const {
        const std::int32_t answer =
            m_game->is_pass != nullptr ? m_game->is_pass(m_handle, move) : 0;
        require(answer == 0 || answer == 1, "failed to say whether a move is a pass");
        return answer == 1;
    }

    [[nodiscard]] std::string text() const {
        return collect("en", [&](auto* sink) { return m_game->position_text(m_handle, sink); });
    }

    // The same for the same board, however it was reached. Not a key for values or proofs.
    [[nodiscard]] std::string text_without_history() const {
        const auto* table = find_extension<ks_history_extension>(*m_game, KS_EXTENSION_HISTORY);
        if (table == nullptr) {
            return text();
        }
        return collect("en",
                       [&](auto* sink) { return table->text_without_history(m_handle, sink); });
    }

    [[nodiscard]] std::string move_text(Move move) const {
        return collect("en", [&](auto* sink) { return m_game->move_text(m_handle, move, sink); });
    }

    [[nodiscard]] std::string move_name(Move move, const std::string& language) const {
        if (m_game->move_name == nullptr) {
            return move_text(move);
        }
        return collect(language,
                       [&](auto* sink) { return m_game->move_name(m_handle, move, sink); });
    }

    // Only for a game won outright. Empty if the game gives no reason.
    [[nodiscard]] std::string win_reason(const std::string& language) const {
        if (m_game->win_reason == nullptr) {
            return {};
        }
        return collect(language, [&](auto* sink) { return m_game->win_reason(m_handle, sink); });
    }

    // Only for a drawn game. Empty if the game gives no reason.
    [[nodiscard]] std::string draw_reason(const std::string& language) const {
        const auto* table = find_extension<ks_draw_extension>(*m_game, KS_EXTENSION_DRAW);
        if (table == nullptr) {
            return {};
        }
        return collect(language, [&](auto* sink) { return table->draw_reason(m_handle, sink); });
    }

    // Empty for a pass.
    [[nodiscard]] std::vector<Target> taps(Move move) const {
        if (is_pass(move)) {
            return {};
        }
        if (m_game->move_taps == nullptr) {
            return {move};
        }
        std::array<Target, KS_MAX_TAPS> targets{};
        const std::int32_t count = m_game->move_taps(m_handle, move, targets.data());
        require(count >= 1 && count <= KS_MAX_TAPS, "failed to give a move 1 to 32 taps");
        return {targets.begin(), targets.begin() + count};
    }

private:
    Position(const ks_game& game, ks_position* handle) : m_game(&game), m_handle(handle) {
        require(handle != nullptr, "failed to make a position");
    }

    [[nodiscard]] ks_position* clone_handle() const { return m_game->clone(m_handle); }

    std::int32_t fill(MoveBuffer& moves) const {
        return m_game->legal_moves(m_handle, moves.m_room.data(),
                                   static_cast<std::int32_t>(moves.m_room.size()));
    }

    template <class Call> std::string collect(const std::string& language, Call call) const {
        const detail::TextBuffer buffer(language);
        require(call(buffer.sink()) == KS_OK, "failed to write a text");
        require(!buffer.overflowed(), "wrote a text of more than 65536 bytes");
        return buffer.text();
    }

    void require(bool condition, const char* fault) const {
        if (!condition) [[unlikely]] {
            fail(fault);
        }
    }

    [[noreturn]] void fail(const char* fault) const { throw GameFault(*m_game, fault); }

    const ks_game* m_game;
    ks_position* m_handle;
};

} // namespace kansosen
