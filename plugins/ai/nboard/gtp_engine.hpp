// The controller's side of GTP, as Othello engines speak it. It has no depth, values or set-up.
#pragma once

#include "nboard/engine.hpp"

namespace kansosen::nboard {

class GtpEngine final : public Engine {
public:
    // `timeout` is how long it may take over any command but "genmove".
    GtpEngine(const Launch& launch, Duration timeout) : m_dialogue(launch), m_timeout(timeout) {}

    // Throws InvalidInput for what GTP cannot ask.
    static void check(const Question& question);

    void answer(const Question& question, const SearchHost& host) override;
    bool set_aside() override { return false; } // GTP cannot interrupt.
    bool take_up(const SearchHost& /*host*/) override { return !m_dialogue.process().ending(); }

private:
    void catch_up(const History& game, const SearchHost& host);
    std::string ask(const std::string& command, Duration patience, const SearchHost& host);

    Dialogue m_dialogue;
    Duration m_timeout;
    std::optional<std::vector<History::Turn>> m_played; // On the engine's board, without passes.
};

} // namespace kansosen::nboard
