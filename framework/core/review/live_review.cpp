#include "core/review/live_review.hpp"

#include "core/history/aftermath.hpp"
#include "core/history/imported_games.hpp"
#include "core/history/standing.hpp"

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of each std::function here.
namespace kansosen {

LiveReview::LiveReview(Match match, Workspace& workspace, SearchService& searches,
                       std::function<void()> on_change, std::function<void()> on_study)
    : m_workspace(workspace),
      m_analysis(std::move(match), {workspace.choices(), searches}, [this] { hear_analyst(); }),
      m_study(m_analysis, {workspace.choices(), searches}, std::move(on_study),
              [this] { hear_analyst(); }),
      m_cannot_save(std::make_shared<Complaint>(workspace.notify(), [](const Text& cause) {
          return Text("This review is not being saved. {1}.", cause);
      })) {
    load();
    add_variations_of_record();
    m_on_change = std::move(on_change);
}

// NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory can throw.
LiveReview::~LiveReview() {
    m_analysis.set_running(false);
    m_study.pause();
    save_if_idle();
}

void LiveReview::retry() {
    m_analysis.retry();
    carry_on();
}

void LiveReview::set_running(bool running) {
    m_is_running = running;
    m_analysis.set_running(running && !m_loading.is_waiting());
    carry_on();
}

void LiveReview::look_at(const LineOfPlay& line) {
    m_study.look_at(line);
    m_analysis.look_at(line);
    carry_on();
}

void LiveReview::set_study_mode(StudyMode mode) {
    m_study.set_mode(mode);
    carry_on();
}

LineOfPlay LiveReview::follow(const LineOfPlay& start) {
    const bool is_new = !review().variations().has(start);
    LineOfPlay line = m_analysis.variations().follow(start);
    if (is_new) {
        with_store([start = start](OpenStore& store, const Match& match) {
            ReviewStore(store, match).add_variations({start});
        });
    }
    return line;
}

void LiveReview::remove_variation(std::size_t index) {
    if (const std::vector<LineOfPlay>& lines = review().variations().lines();
        index < lines.size()) {
        with_store([line = lines[index]](OpenStore& store, const Match& match) {
            ReviewStore(store, match).remove_variation(line);
        });
        m_analysis.variations().remove(index);
    }
}

void LiveReview::promote_variation(std::size_t index) {
    with_store(
        [line = review().variations().lines().at(index)](OpenStore& store, const Match& match) {
            ReviewStore(store, match).promote_variation(line);
        });
    m_analysis.variations().promote(index);
}

void LiveReview::set_comment(const LineOfPlay& line, const std::string& text) {
    m_analysis.variations().set_comment(line, text);
    // If the store could not be read, it may hold a comment there that the player has not seen.
    with_store(
        [line = line, text = text, replaces = m_is_loaded](OpenStore& store, const Match& match) {
            ReviewStore stored(store, match);
            if (replaces) {
                stored.set_comment(line, text);
            } else if (!text.empty()) {
                stored.add_comments({{line.move_texts(), text}});
            }
        });
    keep_game(review().match());
}

Match LiveReview::make_main_line(std::size_t index) {
    Match study = with_main_line(review().match(), review().variations().lines().at(index));
    keep_game(study);
    return study;
}

void LiveReview::keep_game(const Match& match) {
    if (match.record().origin != Origin::played) {
        with_store([record = match.record()](OpenStore& store, const Match& /*match*/) {
            ImportedGames(store).keep(record);
        });
    }
}

void LiveReview::grade_from(std::size_t ply) {
    m_analysis.grade_from(ply);
    carry_on();
    with_store([ply](OpenStore& store, const Match& match) {
        ReviewStore(store, match).save_first_graded(ply);
    });
    conclude_if_whole();
}

void LiveReview::claim(Seat seat) {
    m_analysis.claim(seat);
    with_store(&save_claim);
    conclude_if_whole();
}

void LiveReview::load() {
    m_workspace.store().ask(
        m_loading,
        [match = review().match(), complaint = m_cannot_save](OpenStore& store) {
            std::optional<StoredReview> stored;
            complaint->attempt([&] { stored = ReviewStore(store, match).load(); });
            return stored;
        },
        [this](Answer<std::optional<StoredReview>> answer) {
            if (const std::optional<StoredReview> stored = answer.get()) {
                adopt(*stored);
            }
            set_running(m_is_running);
            m_on_change();
        });
}

void LiveReview::adopt(const StoredReview& stored) {
    m_is_loaded = true;
    m_analysis.adopt(stored.source, stored.findings, stored.first_graded);
    // Those that the player has tried meanwhile give way if there would be too many.
    const Variations tried = std::exchange(m_analysis.variations(), Variations(review().line()));
    for (const std::vector<LineOfPlay>* lines : {&stored.variations, &tried.lines()}) {
        for (const LineOfPlay& line : *lines) {
            if (review().variations().lines().size() < Variations::most) {
                m_analysis.variations().follow(line);
            }
        }
    }
    add_comments(stored.comments);
    add_comments(tried.comments());
    conclude_if_whole();
}

void LiveReview::add_comments(const Comments& comments) {
    try {
        m_analysis.variations().add_comments(comments);
    } catch (const InvalidInput& failure) {
        m_workspace.notify()(message_of(failure));
    }
}

void LiveReview::add_variations_of_record() {
    std::vector<LineOfPlay> added;
    try {
        for (const LineOfPlay& line :
             replay_variations(review().line(), review().match().record().variations)) {
            m_analysis.variations().follow(line);
            added.push_back(line);
        }
    } catch (const InvalidInput& failure) {
        m_workspace.notify()(
            localised(Text("Some of the file's variations are left out. {1}.", failure.cause())));
    }
    if (!added.empty()) {
        with_store([added = std::move(added)](OpenStore& store, const Match& match) {
            ReviewStore(store, match).add_variations(added);
        });
    }
    if (const Comments& comments = review().match().record().comments; !comments.empty()) {
        add_comments(comments);
        with_store([](OpenStore& store, const Match& match) {
            ReviewStore(store, match).add_comments(match.record().comments);
        });
    }
}

void LiveReview::hear_analyst() {
    m_has_unsaved_values = true;
    carry_on();
    m_on_change();
}

// The review's short searches go before the study's long ones.
void LiveReview::carry_on() {
    if (!m_is_running || m_loading.is_waiting() || m_analysis.is_thinking()) {
        m_study.pause();
    } else {
        m_study.go_on();
    }
    save_if_idle();
}

void LiveReview::save_if_idle() {
    if (std::exchange(m_improvements_seen, m_study.improvements()) != m_study.improvements()) {
        m_has_unsaved_values = true;
    }
    if (m_analysis.is_thinking() || !std::exchange(m_has_unsaved_values, false)) {
        return;
    }
    if (m_is_loaded) {
        with_store([source = review().source(),
                    findings = review().findings()](OpenStore& store, const Match& match) {
            ReviewStore(store, match).save_findings(source, findings);
        });
    }
    conclude_if_whole();
}

void LiveReview::conclude_if_whole() {
    if (m_analysis.is_complete()) {
        with_store([game = review()](OpenStore& store, const Match& /*match*/) {
            conclude_review(store, game);
        });
    }
}

void LiveReview::with_store(std::function<void(OpenStore&, const Match&)> work) {
    m_workspace.store().post([work = std::move(work), match = review().match(),
                              complaint = m_cannot_save](OpenStore& store) {
        complaint->attempt([&] { work(store, match); });
    });
}

} // namespace kansosen
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
