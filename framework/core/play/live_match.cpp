#include "core/play/live_match.hpp"

#include "core/base/language.hpp"

namespace kansosen {

LiveMatch::LiveMatch(Match match, Workspace& workspace, GameKeeper& keeper, SearchService& searches,
                     std::function<void(MatchEvent)> on_event, std::uint64_t seed)
    : m_match(std::move(match)), m_workspace(workspace), m_keeper(keeper), m_searches(searches),
      m_on_event(std::move(on_event)),
      m_advisor(workspace, searches, [this] { m_on_event(MatchEvent::advice_changed); }),
      m_coach(workspace, searches, [this] { hear_coach(); }), m_random(seed) {
    m_keeper.keep(m_match);
    prepare_turn();
}

bool LiveMatch::awaits_person() const {
    return !m_match.is_over() && !m_pending && warning().empty() &&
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
    if (!awaits_person() || std::ranges::count(m_match.position().legal_moves(), move) == 0) {
        return false;
    }
    m_match.play(move);
    changed(MatchEvent::moved,
            m_is_coached && !m_match.is_over() && m_match.record().lone_person() != nobody);
    return true;
}

bool LiveMatch::play_pending() {
    if (!pending() || m_is_paused) {
        return false;
    }
    m_match.play(*m_pending);
    changed(MatchEvent::moved);
    return true;
}

bool LiveMatch::take_back() {
    if (!m_match.can_take_back()) {
        return false;
    }
    m_match.take_back();
    changed(MatchEvent::took_back);
    return true;
}

bool LiveMatch::resign() {
    if (m_match.resigner() == nobody) {
        return false;
    }
    m_match.resign();
    changed(MatchEvent::resigned);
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
    if (!m_match.is_over() && (m_match.record().help & KS_HELP_HINT) == 0) {
        m_match.note_hint();
        m_keeper.keep(m_match);
    }
}

void LiveMatch::change_ai(Seat seat, const AiSpec& spec) {
    if (!m_match.is_over()) {
        m_match.change_ai(seat, m_workspace.ai_player(m_match.game(), spec));
        changed(MatchEvent::waiting_changed);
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
    m_on_event(MatchEvent::waiting_changed);
}

void LiveMatch::changed(MatchEvent event, bool is_for_coach) {
    m_hint_step = HintStep::none;
    m_advisor.clear();
    m_coach.clear();
    m_keeper.keep(m_match);
    prepare_turn();
    if (is_for_coach) {
        m_coach.look_over(m_match.line());
    }
    m_on_event(event);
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
    if (m_match.is_over()) {
        return;
    }
    m_pending = forced_pass(m_match.position());
    const std::optional<AiSpec>& ai = m_match.player(m_match.to_move()).ai;
    if (!m_pending && ai && !m_is_paused) {
        ask_ai(*ai);
    }
}

void LiveMatch::ask_ai(const AiSpec& spec) {
    try {
        const Strategy strategy = m_workspace.plugins().strategy(spec.id);
        Request request = spec.request();
        request.seed = m_random.next();
        m_ticket = m_searches.submit(
            SearchJob::at_end_of(m_match.line(), strategy,
                                 m_workspace.options_for(strategy, spec.options), request),
            Urgency::opponent, [this](const SearchUpdate& update) { receive(update); });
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
