#include "core/review/live_review.hpp"

#include "core/base/language.hpp"

namespace kansosen {

SearchTicket ask_for_values(const Workspace& workspace, SearchService& searches,
                            const LineOfPlay& line, Urgency urgency, bool in_depth,
                            OnValues on_end) {
    const Strategy analyst = workspace.analyst_for(line.game());
    const Request request =
        in_depth ? Request{.goal = KS_GOAL_VALUE_MOVES} : review_request(analyst);
    return searches.submit(
        SearchJob::at_end_of(line, analyst, workspace.options_for(analyst), request), urgency,
        [analyst, position = line.current(),
         on_end = std::move(on_end)](const SearchUpdate& update) {
            if (!update.is_final) {
                return;
            }
            MoveValues values;
            std::string error = update.error;
            try {
                values = error.empty() ? checked_values(analyst, position, update.report) : values;
            } catch (const Error& failure) {
                error = message_of(failure);
            }
            on_end(std::move(values), error);
        });
}

LiveReview::LiveReview(Match match, Workspace& workspace, SearchService& searches,
                       std::function<void()> on_change)
    : m_workspace(workspace), m_searches(searches), m_on_change(std::move(on_change)),
      m_store(workspace), m_review(std::move(match)) {
    with_store([this] { m_store.load(m_review); });
    add_variations_of_record();
    m_missing = m_review.missing();
    save();
}

LiveReview::~LiveReview() {
    if (m_has_unsaved_values) {
        save();
    }
}

double LiveReview::share_done() const {
    return 1 - static_cast<double>(m_missing.size()) /
                   static_cast<double>(m_review.line().length() + 1);
}

void LiveReview::retry() {
    m_error.clear();
    go_on();
}

void LiveReview::set_running(bool running) {
    if (std::exchange(m_is_running, running) != running) {
        go_on();
    }
}

void LiveReview::look_at(const LineOfPlay& line, bool in_depth) {
    const bool was_busy_elsewhere = m_wanted.has_value();
    m_wanted.reset();
    m_wants_depth = in_depth;
    if (!line.current().is_over() && (in_depth || m_review.values_at(line.current()) == nullptr)) {
        m_wanted = line;
    }
    if (m_wanted || was_busy_elsewhere) {
        go_on();
    }
}

LineOfPlay LiveReview::follow(const LineOfPlay& start) {
    const bool is_new = !m_review.variations().has(start);
    LineOfPlay line = m_review.variations().follow(start);
    if (is_new) {
        with_store([this] { m_store.save_variations(m_review); });
    }
    return line;
}

void LiveReview::remove_variation(std::size_t index) {
    m_review.variations().remove(index);
    with_store([this] { m_store.save_variations(m_review); });
}

void LiveReview::claim(Seat seat) {
    m_review.claim(seat);
    with_store([this] { m_store.save_claim(m_review); });
    save();
}

void LiveReview::add_variations_of_record() {
    bool has_added = false;
    try {
        for (const LineOfPlay& line :
             replay_variations(m_review.line(), m_review.match().record().variations)) {
            has_added = has_added || !m_review.variations().has(line);
            m_review.variations().follow(line);
        }
    } catch (const InvalidInput& failure) {
        m_workspace.notify()(
            localised(Text("Some of the file's variations are left out. {1}.", failure.cause())));
    }
    if (has_added) {
        with_store([this] { m_store.save_variations(m_review); });
    }
}

void LiveReview::go_on() {
    m_ticket.reset();
    if (m_is_running && m_error.empty() && (m_wanted || !m_missing.empty())) {
        try {
            const LineOfPlay line = m_wanted ? *m_wanted : m_review.line().up_to(m_missing.front());
            m_ticket =
                ask_for_values(m_workspace, m_searches, line, Urgency::review, is_looking_deeper(),
                               [this, position = line.current(),
                                ply = line.length()](MoveValues values, const std::string& error) {
                                   receive(position, ply, std::move(values), error);
                               });
        } catch (const Error& failure) {
            m_error = message_of(failure);
        }
    }
    if (!m_ticket && m_has_unsaved_values) {
        save();
    }
}

void LiveReview::receive(const Position& position, std::size_t ply, MoveValues values,
                         const std::string& error) {
    m_error = error;
    try {
        if (error.empty()) {
            m_review.set_values(position, std::move(values));
            m_has_unsaved_values = true;
            m_wanted.reset();
            strike_off(ply);
        }
    } catch (const Error& failure) {
        m_error = message_of(failure);
    }
    go_on();
    m_on_change();
}

// Another ply that has the same position is noticed when its turn comes.
void LiveReview::strike_off(std::size_t ply) {
    const auto is_valued = [this](std::size_t at) {
        return m_review.values_at(m_review.line().at(at)) != nullptr;
    };
    if (const auto found = std::ranges::find(m_missing, ply);
        found != m_missing.end() && is_valued(ply)) {
        m_missing.erase(found);
    }
    m_missing.erase(m_missing.begin(), std::ranges::find_if_not(m_missing, is_valued));
}

void LiveReview::save() {
    with_store([this] {
        if (std::exchange(m_has_unsaved_values, false)) {
            m_store.save_values(m_review);
        }
        if (is_complete()) {
            m_store.conclude(m_review);
        }
    });
}

// A review goes on without its store.
void LiveReview::with_store(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& failure) {
        if (!std::exchange(m_has_complained, true)) {
            m_workspace.notify()(
                localised(Text("This review is not being saved. {1}.", message_of(failure))));
        }
    }
}

} // namespace kansosen
