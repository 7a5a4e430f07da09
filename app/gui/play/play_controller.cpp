#include "gui/play/play_controller.hpp"

namespace kansosen::gui {

PlayController::PlayController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_display(services.workspace.plugins(), this),
      m_replacement(services, this) {
    m_pacer.setSingleShot(true);
    connect(&m_pacer, &QTimer::timeout, this,
            [this] { act([](LiveMatch& live) { live.play_pending(); }); });
    m_ticker.setInterval(100); // A clock shows tenths of a second at the end.
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        act([this](LiveMatch& live) {
            live.tick();
            showClocks();
        });
    });
    connect(m_display.board(), &BoardModel::moveChosen, this, &PlayController::choose);
    // A nudge names a half of the board as it is shown.
    connect(m_display.board(), &BoardModel::turned, this,
            [this] { act([this](LiveMatch& live) { m_display.showHint(live); }); });
}

template <class Action> void PlayController::act(Action action) {
    if (m_live && !m_services.attempt([&] { action(*m_live); })) {
        m_display.board()->setInteractive(m_live->awaits_person());
    }
}

void PlayController::open(Match match) {
    m_pacer.stop();
    m_live.reset();
    m_display.forget();
    m_clocks.forget();
    m_display.show(match, match.line(), match.line().length());
    m_live = std::make_unique<LiveMatch>(
        std::move(match), m_services.workspace, m_services.searches,
        [this](MatchEvent event) { act([&](LiveMatch&) { handle(event); }); });
    m_sinceMove.start();
    m_live->set_paused(!m_running);
    refresh();
}

void PlayController::setRunning(bool running) {
    if (std::exchange(m_running, running) != running) {
        m_sinceMove.start();
        act([&](LiveMatch& live) { live.set_paused(!running); });
        emit runningChanged();
    }
}

void PlayController::pass() {
    act([](LiveMatch& live) {
        if (const std::optional<Move> move = passIn(live.match().position())) {
            live.play(*move);
        }
    });
}

void PlayController::takeBack() {
    act([](LiveMatch& live) { live.take_back(); });
}

void PlayController::resign() {
    act([](LiveMatch& live) { live.resign(); });
}

void PlayController::stepHint() {
    act([](LiveMatch& live) {
        if (live.hint_step() == HintStep::answer) {
            live.hide_hint();
        } else {
            live.ask_for_hint(static_cast<HintStep>(static_cast<int>(live.hint_step()) + 1));
        }
    });
}

void PlayController::playOn() {
    act([](LiveMatch& live) { live.play_on(); });
}

void PlayController::retry() {
    act([](LiveMatch& live) { live.retry(); });
}

void PlayController::prepareReplacement(int seat) {
    m_replacedSeat = seat;
    act([&](LiveMatch& live) {
        m_replacement.offer(live.match().game(), live.match().player(seat).ai.value_or(AiSpec()));
    });
}

void PlayController::replaceAi() {
    act([this](LiveMatch& live) {
        const AiSpec spec = m_replacement.spec();
        const Record before = live.match().record();
        live.change_ai(m_replacedSeat, spec);
        if (before.origin == Origin::played && before.lone_person() != nobody &&
            before.players.at(m_replacedSeat).ai != spec) {
            m_services.workspace.preferences().set(
                opponent_choice(live.match().game(), spec, false));
        }
    });
}

void PlayController::showRating() {
    if (m_live && m_live->match().is_over()) {
        act([this](LiveMatch&) { refresh(); });
    }
}

QString PlayController::ratingNote(const Match& match) const {
    const std::vector<RatingStep> steps = m_services.ratings.history(match.game());
    if (steps.empty() || steps.back().result_id != match.record().id) {
        return {};
    }
    const int now = qRound(steps.back().after.value);
    const int change = now - qRound(steps.back().after.value - steps.back().change);
    if (steps.size() == 1 || change == 0) {
        return tr("Your rating is %1").arg(now);
    }
    return (change > 0 ? tr("Your rating rises by %1 to %2") : tr("Your rating falls by %1 to %2"))
        .arg(std::abs(change))
        .arg(now);
}

void PlayController::choose(Move move) {
    act([&](LiveMatch& live) {
        live.set_coached(m_isCoached);
        if (!live.play(move)) {
            refresh();
        }
    });
}

void PlayController::handle(MatchEvent event) {
    const Match& match = m_live->match();
    const bool hasMoved = event == MatchEvent::moved;
    if (hasMoved || event == MatchEvent::took_back) {
        m_sinceMove.start();
        m_display.show(match, match.line(), match.line().length());
    }
    refresh();
    if (hasMoved) {
        emit moved(match.line().moves().back().is_pass);
    } else if (event == MatchEvent::took_back) {
        emit tookBack();
    }
    if (match.is_over() &&
        (hasMoved || event == MatchEvent::resigned || event == MatchEvent::ran_out_of_time)) {
        emit finished();
    }
}

void PlayController::refresh() {
    const Match& match = m_live->match();
    m_status = statusOf(*m_live);
    if (match.is_over() && m_status.resultNote.isEmpty()) {
        m_status.resultNote = ratingNote(match);
    }
    m_display.showPlayers(match);
    m_display.listMoves(match.line(), {}, match.line().length());
    m_display.showHint(*m_live);
    m_display.board()->setInteractive(m_live->awaits_person());
    m_pacer.stop();
    if (m_live->pending() && m_running) {
        // A pass has only its announcement to show for it, which takes longer to read.
        const qint64 wait = match.position().is_pass(*m_live->pending()) ? 2 * m_pace : m_pace;
        m_pacer.start(static_cast<int>(std::max<qint64>(wait - m_sinceMove.elapsed(), 0)));
    }
    showClocks();
    emit statusChanged();
}

void PlayController::showClocks() {
    m_clocks.show(m_live->match());
    if (!m_live->is_clock_running()) {
        m_ticker.stop();
    } else if (!m_ticker.isActive()) {
        m_ticker.start();
    }
}

} // namespace kansosen::gui
