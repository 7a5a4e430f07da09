// A match being played: it asks the AIs for their moves, gives hints, and saves every change.
#pragma once

#include "core/base/identity.hpp"
#include "core/play/advisor.hpp"
#include "core/play/coach.hpp"
#include "core/play/graded_hint.hpp"
#include "core/play/stopwatch.hpp"
#include "core/record/match.hpp"
#include "core/workspace/workspace.hpp"

#include <kansosen/sdk/random.hpp>

namespace kansosen {

enum class MatchEvent {
    moved, // Including a pass.
    took_back,
    resigned,
    ran_out_of_time,
    waiting_changed, // An AI has answered, failed or been replaced.
    advice_changed
};

// Moves that need no person, an AI's or a forced pass, wait in pending() until the owner calls
// play_pending(), so that it can set the pace. Calls throw GameFault if the game plugin fails.
//
// A change shows in match(), and has its event, only once it is saved. So a kill loses no move that
// was shown, and nobody waits for the disk.
class LiveMatch {
public:
    // `on_event` never runs from within the constructor. `seed` decides the AIs' random choices.
    LiveMatch(Match match, Workspace& workspace, SearchService& searches,
              std::function<void(MatchEvent)> on_event, std::uint64_t seed = random_seed(),
              TimeSource now = &steady_ms);

    [[nodiscard]] const Match& match() const { return m_match; }
    [[nodiscard]] const Advisor& advisor() const { return m_advisor; }

    [[nodiscard]] bool awaits_person() const;
    [[nodiscard]] bool is_thinking() const { return m_ticket != nullptr; }
    [[nodiscard]] std::optional<Move> pending() const;
    [[nodiscard]] HintStep hint_step() const { return m_hint_step; }

    // Why the coach offers to take the last move back. Play waits for take_back() or play_on().
    [[nodiscard]] const std::string& warning() const { return m_coach.warning(); }
    void play_on();

    // The coach looks over a person's moves against an AI. Its warning counts as a hint.
    void set_coached(bool coached) { m_is_coached = coached; }

    // Why the AI to move has not. It stays so until retry() or change_ai().
    [[nodiscard]] const std::string& ai_error() const { return m_ai_error; }

    // Each of these does nothing, and answers false, when it is not possible now.
    bool play(Move move);
    bool play_pending();
    bool take_back();
    bool resign();
    bool ask_for_hint(HintStep step = HintStep::answer);

    void hide_hint();

    // For advice that was given elsewhere, as in a review of the game so far.
    void note_hint();

    // Throws InvalidInput if that AI cannot play.
    void change_ai(Seat seat, const AiSpec& spec);
    void retry();

    // Nothing computes while paused, and the clock stands.
    void set_paused(bool paused);

    // A clock runs only while its person can move or its AI is thinking. Call tick() often while it
    // does: that brings match() up to date, saves it every few seconds, and ends it on time.
    [[nodiscard]] bool is_clock_running() const { return m_stopwatch.is_running(); }
    void tick();

private:
    // With the changes that are still being saved.
    [[nodiscard]] const Match& latest() const {
        return m_unshown.empty() ? m_match : m_unshown.back();
    }
    void change_to(Match next, MatchEvent event, bool is_for_coach = false);
    void show_next(MatchEvent event, bool is_for_coach);
    void save(std::function<void()> then = [] {});
    void read_clock();
    bool ends_on_time();
    void hear_coach();
    void prepare_turn();
    void ask_ai(const AiSpec& spec);
    void receive(const SearchUpdate& update);

    Match m_match;
    std::deque<Match> m_unshown; // Oldest first.
    Workspace& m_workspace;
    SearchService& m_searches;
    std::function<void(MatchEvent)> m_on_event;
    Advisor m_advisor;
    HintStep m_hint_step = HintStep::none;
    Coach m_coach;
    bool m_is_coached = false;
    Random m_random;
    bool m_is_paused = false;
    std::optional<Move> m_pending;
    std::string m_ai_error;
    SearchTicket m_ticket;
    Stopwatch m_stopwatch;
    std::int64_t m_unsaved_ms = 0;
    Recipient m_saving;
};

} // namespace kansosen
