// The GUI's side of the NBoard protocol, version 2.
#pragma once

#include "nboard/engine.hpp"

#include <functional>

namespace kansosen::nboard {

class NBoardEngine final : public Engine {
public:
    // `timeout` is how long it may take to start, or to answer a ping.
    NBoardEngine(const Launch& launch, Duration timeout);

    void answer(const Question& question, const SearchHost& host) override;
    bool set_aside() override;
    bool take_up(const SearchHost& host) override;

private:
    // What the engine has said since the last "go" or "hint".
    struct Thoughts {
        Othello position{};
        std::vector<MoveValue> values{};   // The latest for each move.
        std::optional<MoveValue> best{};   // At the greatest depth.
        std::optional<MoveValue> choice{}; // From "===".
        bool is_busy = false;              // By its status line.
        bool has_finished = false;
    };

    using Listener = std::function<void()>;

    MoveValue choose(const History& game, const Effort& effort, const SearchHost& host);
    std::vector<MoveValue> value_moves(const Question& question, const SearchHost& host);
    MoveValue value_by_reply(History game, Move move, const Effort& effort, const SearchHost& host);
    bool hint(const History& game, std::size_t count, const Effort& effort, const SearchHost& host,
              const Listener& on_value);

    void ask(const std::string& command, const History& game, std::uint32_t depth,
             const SearchHost& host);
    void set_game(const History& game);
    void synchronise(const SearchHost& host);
    bool hear(const std::string& line);
    void cut_short(const SearchHost& host);
    void ping();
    bool await_pong(Clock::time_point deadline, const SearchHost* host, bool is_listening = false);
    [[nodiscard]] Effort last_resort() const;

    Dialogue m_dialogue;
    Duration m_timeout;
    Thoughts m_thoughts;
    std::uint64_t m_nodes = 0;
    std::optional<History> m_game; // As the engine has it.
    std::uint32_t m_depth = 0;
    bool m_has_gone = false; // Since the depth was set.
    bool m_is_ntest = false;
    std::uint64_t m_pings = 0;
    bool m_may_be_thinking = false;
};

} // namespace kansosen::nboard
