// An external engine, whichever protocol it speaks, and what it is asked.
#pragma once

#include "nboard/dialogue.hpp"
#include "othello/othello.hpp"

namespace kansosen::nboard {

using othello::Othello;

inline std::vector<Move> legal_moves(const Othello& position) {
    std::vector<Move> moves;
    for (othello::Bitboard left = othello::Diagram::parse(position.text()).board.moves();
         left != 0;) {
        moves.push_back(othello::pop_square(left));
    }
    if (moves.empty() && position.to_move() != nobody) {
        moves.push_back(Othello::pass);
    }
    return moves;
}

// The legal move that is written so, in either case. A pass is "PA" or "pass".
inline std::optional<Move> find_legal_move(const Othello& position, std::string_view written) {
    std::string text(written);
    for (char& letter : text) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    for (const Move move : legal_moves(position)) {
        if (position.move_text(move) == (text == "pa" ? "pass" : text)) {
            return move;
        }
    }
    return std::nullopt;
}

// A start and the moves since, passes included.
struct History {
    struct Turn {
        Seat seat;
        Move move;

        bool operator==(const Turn&) const = default;
    };

    explicit History(const Othello& position) : start(position), current(position) {}

    void play(Move move) {
        turns.push_back({current.to_move(), move});
        current.play(move);
    }

    Othello start;
    Othello current;
    std::vector<Turn> turns;
};

struct Effort {
    std::uint32_t depth = 0;
    Duration time{};
    bool may_cut_short = false; // Otherwise running out of time is the engine's fault.
};

struct Question {
    History game;
    ks_goal goal = KS_GOAL_BEST_MOVE;
    std::vector<Move> moves; // To consider.
    Effort effort;
};

inline Error illegal_answer(const Dialogue& dialogue, std::string_view answer) {
    return dialogue.fault(Text("answered \"{1}\", which is not a legal move", quotable(answer)));
}

class Engine {
public:
    virtual ~Engine() = default;

    // Reports to the host. Throws Stopped, or Error, after which the engine is of no more use.
    virtual void answer(const Question& question, const SearchHost& host) = 0;

    // After Stopped, and within 20 ms. False if the engine is of no more use.
    virtual bool set_aside() = 0;

    // Before any further question. False if the engine has ended or is stuck. Throws Stopped.
    virtual bool take_up(const SearchHost& host) = 0;
};

} // namespace kansosen::nboard
