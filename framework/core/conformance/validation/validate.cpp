#include "core/conformance/validation/validate.hpp"

#include "core/base/identity.hpp"
#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/conformance/validation/check_plan.hpp"
#include "core/loading/probe.hpp"
#include "core/worker/worker_process.hpp"

namespace kansosen {
namespace {

using Milliseconds = std::chrono::milliseconds;

// A check that keeps taking steps may last this many times the limit for one.
constexpr int limits_per_check = 30;

// Not a std::exception, which the suites would take for the plugin's failure.
struct Cancelled {};

class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directories(path); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    const Path path = std::filesystem::temp_directory_path() / ("kansosen-check-" + new_uuid());
};

bool is_named(const std::string& check, const std::string& part) {
    return ("/" + check + "/").find("/" + part + "/") != std::string::npos;
}

// "game/othello", from one of its checks.
std::string subject_of(const std::string& check) {
    return check.substr(0, check.rfind('/'));
}

class Validator {
public:
    Validator(const Path& path, const ValidationSetup& setup)
        : m_setup(setup), m_order{.language = language(),
                                  .library = std::filesystem::absolute(path),
                                  .game_libraries = setup.game_libraries,
                                  .options = setup.options,
                                  .seed = setup.seed},
          m_validation{.path = m_order.library, .stamp = stamp_of(path)} {}

    Validation run() {
        try {
            if (load()) {
                run_checks();
            }
        } catch (const Cancelled&) {
            m_validation.was_cancelled = true;
        }
        return std::move(m_validation);
    }

private:
    bool load() {
        begin("load", 1);
        CheckResult result = attempt(MessageKind::plan, load_time_limit());
        if (result.passed()) {
            select_checks();
            const LibraryDescription& description =
                m_validation.description.emplace(m_plan.description);
            result.message = description.name + " " + description.version;
        }
        return record(std::move(result));
    }

    void select_checks() {
        for (const auto& [key, value] : m_setup.options) {
            if (std::ranges::count(m_plan.option_keys, key) == 0) {
                throw InvalidInput("No AI or store in the library has an option \"{1}\"",
                                   excerpt(key));
            }
        }
        std::vector<std::string> names{"load"};
        std::ranges::transform(m_plan.checks, std::back_inserter(names), &PlannedCheck::name);
        for (const std::string& part : m_setup.checks) {
            if (std::ranges::none_of(names,
                                     [&](const auto& name) { return is_named(name, part); })) {
                throw InvalidInput("There is no check \"{1}\". The checks are: {2}", excerpt(part),
                                   join(names, ", "));
            }
        }
        std::erase_if(m_plan.checks, [&](const PlannedCheck& check) {
            const auto names_it = [&](const auto& part) { return is_named(check.name, part); };
            return !m_setup.checks.empty() && std::ranges::none_of(m_setup.checks, names_it);
        });
    }

    void run_checks() {
        std::vector<PlannedCheck>& left = m_plan.checks;
        while (!left.empty()) {
            begin(left.front().name, m_validation.results.size() + left.size());
            const PlannedCheck check = left.front();
            left.erase(left.begin());
            CheckResult result =
                check.reason_to_skip.empty()
                    ? attempt(MessageKind::check, Milliseconds(check.step_ms))
                    : CheckResult{check.name, CheckOutcome::skipped, check.reason_to_skip};
            // Each of the plugin's other checks would probably wait as long, and say no more.
            const auto is_its = [&](const PlannedCheck& next) {
                return subject_of(next.name) == subject_of(check.name);
            };
            if (result.outcome == CheckOutcome::hung && std::erase_if(left, is_its) != 0) {
                result.message += "\n" + localised("Its remaining checks were not run.");
            }
            if (!record(std::move(result)) && m_setup.ends_at_first_failure) {
                return;
            }
        }
    }

    void begin(const std::string& check, std::size_t total) {
        heed_cancel();
        m_order.check = check;
        m_step.clear();
        if (m_setup.on_start) {
            m_setup.on_start(check, m_validation.results.size(), total);
        }
    }

    bool record(CheckResult result) {
        const CheckResult& kept = m_validation.results.emplace_back(std::move(result));
        if (m_setup.on_result) {
            m_setup.on_result(kept);
        }
        return kept.passed();
    }

    void heed_cancel() const {
        if (m_setup.should_cancel && m_setup.should_cancel()) {
            throw Cancelled();
        }
    }

    CheckResult attempt(MessageKind task, Milliseconds usual_limit) {
        const ScratchFolder scratch;
        m_order.scratch_folder = scratch.path;
        if (m_setup.in_process || !has_worker()) {
            return attempt_here(task);
        }
        WorkerProcess worker;
        worker.await_ready();
        worker.send(Message(task, m_order));
        try {
            return follow(worker,
                          m_setup.time_limit.count() > 0 ? m_setup.time_limit : usual_limit);
        } catch (const GarbledMessage&) {
            return mishap(CheckOutcome::crashed,
                          translatable("It damaged the process that was checking it"),
                          worker.finish());
        }
    }

    CheckResult attempt_here(MessageKind task) {
        try {
            if (task == MessageKind::plan) {
                m_plan = plan_checks(m_order);
            } else {
                run_planned_check(m_order, [this](const std::string&) { heed_cancel(); });
            }
        } catch (const std::exception& failure) {
            return {m_order.check, CheckOutcome::failed, message_of(failure)};
        }
        return {m_order.check};
    }

    CheckResult follow(WorkerProcess& worker, Milliseconds limit) {
        using Clock = WorkerProcess::Clock;
        const Clock::time_point start = Clock::now();
        for (Clock::time_point last_heard = start;;) {
            heed_cancel();
            if (std::optional<Message> message = worker.receive(Clock::now() + Milliseconds(50))) {
                last_heard = Clock::now();
                if (message->kind() == MessageKind::ended) {
                    const auto error = message->take<std::string>();
                    return {m_order.check,
                            error.empty() ? CheckOutcome::passed : CheckOutcome::failed, error};
                }
                hear(*message);
            } else if (worker.has_gone()) {
                return crash(worker.finish());
            }
            if (Clock::now() - last_heard > limit) {
                return mishap(CheckOutcome::hung,
                              Text("It hung: one step took more than {1} ms", limit.count()),
                              worker.finish());
            }
            if (Clock::now() - start > limits_per_check * limit) {
                return mishap(CheckOutcome::hung,
                              Text("It is too slow: the check took more than {1} ms",
                                   limits_per_check * limit.count()),
                              worker.finish());
            }
        }
    }

    void hear(Message& message) {
        if (message.kind() == MessageKind::checks) {
            m_plan = message.take<CheckPlan>();
        } else if (message.kind() == MessageKind::step) {
            m_step = message.take<std::string>();
        }
    }

    [[nodiscard]] CheckResult crash(const WorkerDeath& death) const {
        const bool is_own = death.library.empty() || death.library == m_order.library;
        return mishap(
            CheckOutcome::crashed,
            is_own ? Text("It {1}", death.words)
                   : Text("{1}, which it was using, {2}", to_utf8(death.library), death.words),
            death);
    }

    [[nodiscard]] CheckResult mishap(CheckOutcome outcome, const Text& what,
                                     const WorkerDeath& death) const {
        std::vector<std::string> lines{localised(Text("{1}.", what))};
        if (!m_step.empty()) {
            // A game's steps come as whole sentences.
            lines.push_back(m_order.check.starts_with("game/")
                                ? m_step
                                : localised(Text("Its last step: {1}", m_step)));
        }
        for (const std::string_view line : split(death.last_lines, '\n')) {
            if (!line.empty()) {
                lines.push_back(localised(Text("It printed: {1}", excerpt(line, line.size()))));
            }
        }
        return {m_order.check, outcome, join(lines, "\n")};
    }

    const ValidationSetup& m_setup;
    CheckOrder m_order;
    Validation m_validation;
    CheckPlan m_plan;
    std::string m_step;
};

} // namespace

Validation validate_library(const Path& path, const ValidationSetup& setup) {
    return Validator(path, setup).run();
}

} // namespace kansosen
