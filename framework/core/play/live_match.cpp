#include "core/play/live_match.hpp"

#include "core/base/language.hpp"
#include "core/history/steered_game.hpp"
#include "core/record/clock.hpp"

namespace kansosen {

LiveMatch::LiveMatch(Match match, Workspace& workspace, SearchService& searches,
                     std::function<void(MatchEvent)> on_event, std::uint64_t seed, TimeSource now)
    : m_match(std::move(match)), m_workspace(workspace), m_searches(searches),
      m_on_event([this, on_event = std::move(on_event)](MatchEvent event) {
          read_clock();
          on_event(event);
      }),
      m_advisor({workspace.choices(), searches},
                [this] { m_on_event(MatchEvent::advice_changed); }),
      m_coach({workspace.choices(), searches}, workspace.notify(), [this] { hear_coach(); }),
      m_random(seed), m_stopwatch(std::move(now)) {
    save();
    prepare_turn();
    read_clock();
}

bool LiveMatch::awaits_person() const {
    return m_unshown.empty() && !m_match.is_over() && !m_pending && warning().empty() &&
           !m_match.player(m_match.to_move()).ai;
}

std::optional<Move> LiveMatch::pending() const {
    return m_coach.is_thinking() || !warning().empty() ? std::nullopt : m_pending;
}

void LiveMatch::play_on() {
    m_coach.clear();
    m_on_event(MatchEvent::waiting_changed);
}

bool LiveMatch::play(Move move) {
    if (ends_on_time() || !awaits_person() ||
        std::ranges::count(m_match.position().legal_moves(), move) == 0) {
        return false;
    }
    Match next = m_match;
    next.play(move);
    const bool is_for_coach =
        m_is_coached && !next.is_over() && next.record().lone_person() != nobody;
    change_to(std::move(next), MatchEvent::moved, is_for_coach);
    return true;
}

bool LiveMatch::play_pending() {
    if (ends_on_time() || !pending() || m_is_paused) {
        return false;
    }
    Match next = m_match;
    next.play(*m_pending);
    change_to(std::move(next), MatchEvent::moved);
    return true;
}

bool LiveMatch::take_back() {
    if (ends_on_time()) {
        return false;
    }
    Match next = latest();
    if (!next.can_take_back()) {
        return false;
    }
    next.take_back();
    change_to(std::move(next), MatchEvent::took_back);
    return true;
}

bool LiveMatch::resign() {
    Match next = latest();
    if (next.resigner() == nobody) {
        return false;
    }
    next.resign();
    change_to(std::move(next), MatchEvent::resigned);
    return true;
}

bool LiveMatch::ask_for_hint(HintStep step) {
    if (!awaits_person() || m_is_paused) {
        return false;
    }
    m_hint_step = step;
    if (m_advisor.values().empty() && !m_advisor.is_thinking()) {
        m_advisor.ask(m_match.line());
    }
    if (m_advisor.is_thinking()) {
        note_hint();
    }
    m_on_event(MatchEvent::advice_changed);
    return true;
}

void LiveMatch::hide_hint() {
    m_hint_step = HintStep::none;
    m_advisor.clear();
    m_on_event(MatchEvent::advice_changed);
}

void LiveMatch::note_hint() {
    if (!latest().is_over() && (latest().record().help & KS_HELP_HINT) == 0) {
        m_match.note_hint();
        std::ranges::for_each(m_unshown, &Match::note_hint);
        save();
    }
}

void LiveMatch::change_ai(Seat seat, const AiSpec& spec) {
    if (Match next = latest(); !next.is_over()) {
        next.change_ai(seat, m_workspace.choices().ai_player(next.game(), spec));
        change_to(std::move(next), MatchEvent::waiting_changed);
    }
}

void LiveMatch::retry() {
    prepare_turn();
    m_on_event(MatchEvent::waiting_changed);
}

void LiveMatch::set_paused(bool paused) {
    if (std::exchange(m_is_paused, paused) == paused) {
        return;
    }
    if (paused) {
        m_ticket.reset();
        m_advisor.stop();
        if (m_coach.is_thinking()) {
            m_coach.clear();
        }
    } else if (!m_pending && m_ai_error.empty()) {
        prepare_turn();
    }
    read_clock();
    if (m_unsaved_ms > 0) {
        save();
    }
    m_on_event(MatchEvent::waiting_changed);
}

void LiveMatch::tick() {
    constexpr std::int64_t most_lost_by_a_kill_ms = 3000;
    if (!ends_on_time() && m_unsaved_ms >= most_lost_by_a_kill_ms) {
        save();
    }
}

void LiveMatch::read_clock() {
    const bool runs =
        is_played_on_clock(m_match.record()) && !m_is_paused && (awaits_person() || is_thinking());
    const std::int64_t spent = m_stopwatch.lap(runs);
    if (m_unshown.empty() && !m_match.is_over()) {
        m_match.spend(spent);
        m_unsaved_ms += spent;
    }
}

bool LiveMatch::ends_on_time() {
    read_clock();
    if (!m_unshown.empty() || !m_match.is_time_up()) {
        return false;
    }
    Match next = m_match;
    next.lose_on_time();
    change_to(std::move(next), MatchEvent::ran_out_of_time);
    return true;
}

void LiveMatch::change_to(Match next, MatchEvent event, bool is_for_coach) {
    m_unshown.push_back(std::move(next));
    m_hint_step = HintStep::none;
    m_advisor.clear();
    m_coach.clear();
    prepare_turn();
    read_clock();
    save([this, event, is_for_coach] { show_next(event, is_for_coach); });
}

void LiveMatch::show_next(MatchEvent event, bool is_for_coach) {
    m_unshown.front().set_id(m_match.record().id);
    m_match = std::move(m_unshown.front());
    m_unshown.pop_front();
    prepare_turn();
    if (is_for_coach && m_unshown.empty() && !m_is_paused) {
        m_coach.look_over(m_match.line());
    }
    m_on_event(event);
}

void LiveMatch::save(std::function<void()> then) {
    m_unsaved_ms = 0;
    m_workspace.keeper().keep(latest().record(), m_saving,
                              [this, then = std::move(then)](std::string id) {
                                  m_match.set_id(std::move(id));
                                  then();
                              });
}

void LiveMatch::hear_coach() {
    if (!warning().empty()) {
        note_hint();
    }
    m_on_event(MatchEvent::waiting_changed);
}

void LiveMatch::prepare_turn() {
    m_ticket.reset();
    m_ai_error.clear();
    m_pending.reset();
    if (m_match.is_over() || !m_unshown.empty()) {
        return;
    }
    m_pending = forced_pass(m_match.position());
    const std::optional<AiSpec>& ai = m_match.player(m_match.to_move()).ai;
    if (!m_pending && ai) {
        m_pending = steered_move(m_match);
    }
    if (!m_pending && ai && !m_is_paused) {
        ask_ai(*ai);
    }
}

void LiveMatch::ask_ai(const AiSpec& spec) {
    try {
        const Strategy strategy = m_workspace.plugins().strategy(spec.id);
        // Drawn from the record, so that leaving and resuming changes no move's level.
        const auto began = static_cast<std::uint64_t>(m_match.record().started_at);
        Request request = spec.request_for_move(Random(began).next() + m_match.line().length());
        request.seed = m_random.next();
        SearchJob job = SearchJob::at_end_of(
            m_match.line(), strategy, m_workspace.choices().options_for(strategy, spec.options),
            request);
        if (const Record& record = m_match.record(); is_played_on_clock(record)) {
            job.hurry_after_ms =
                thinking_share(time_control_of(record).value(),
                               time_left(record, m_match.line(), m_match.to_move()));
        }
        m_ticket = m_searches.submit(std::move(job), Urgency::opponent,
                                     [this](const SearchUpdate& update) { receive(update); });
    } catch (const Error& failure) {
        m_ai_error = message_of(failure);
    }
}

void LiveMatch::receive(const SearchUpdate& update) {
    if (!update.is_final) {
        return;
    }
    m_ticket.reset();
    m_ai_error = update.error;
    if (m_ai_error.empty()) {
        m_pending = update.report.values.front().move;
    }
    m_on_event(MatchEvent::waiting_changed);
}

} // namespace kansosen
