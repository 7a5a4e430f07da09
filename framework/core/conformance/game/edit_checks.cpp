#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/conformance/game/checks.hpp"
#include "core/conformance/game/playouts.hpp"
#include "core/plugins/draft_rules.hpp"

namespace kansosen::game_conformance {
namespace {

class EditTrial {
public:
    EditTrial(const Game& game, std::uint64_t seed) : m_rules(game), m_random(seed) {}

    void expect_position_back(const Position& position) const {
        const std::string draft = m_rules.begin(position);
        const std::optional<Position> back = finished(draft);
        expect(back && back->text_without_history() == position.text_without_history(),
               "begin turns \"{1}\" into the draft \"{2}\", which finish does not turn back",
               position.text(), excerpt(draft, 200));
        expect(position.is_over() || m_rules.turn(draft) != other(position.to_move()),
               "In the draft of \"{1}\", turn gives the wrong seat", position.text());
    }

    void try_every_step(const Position& position) {
        const std::string draft = m_rules.begin(position);
        const std::vector<Target> targets = targets_in(draft);
        for (const EditTool& tool : m_rules.tools()) {
            if (tool.kind == KS_TOOL_COMMAND) {
                take(draft, tool, {.tool = tool.index});
                continue;
            }
            for (const Target target : targets) {
                take(draft, tool, {tool.index, target, tool.minimum});
                take(draft, tool, {tool.index, target, tool.maximum, tool.can_drag()});
            }
        }
    }

    // Reaches drafts that no game would.
    void wander(const Position& position) {
        constexpr int steps = 30;
        std::string draft = m_rules.begin(position);
        for (int count = 0; count < steps; ++count) {
            for (const Seat viewer : {0, 1}) {
                expect_sound_view(m_rules.game(), m_rules.view(draft, viewer));
            }
            const EditTool& tool = m_random.pick(m_rules.tools());
            const Target target =
                tool.kind == KS_TOOL_COMMAND ? KS_NO_TARGET : m_random.pick(targets_in(draft));
            const auto small = static_cast<std::int64_t>(m_random.below(10));
            draft =
                take(draft, tool,
                     {tool.index, target, std::max(tool.minimum, std::min(small, tool.maximum))});
            if (m_rules.turn(draft) != nobody) {
                const auto seat = static_cast<Seat>(m_random.below(2));
                draft = m_rules.with_turn(draft, seat);
                expect(m_rules.turn(draft) == seat,
                       "After set_turn with seat {1}, turn gives the other seat", seat);
                expect_playable(draft);
            }
        }
    }

private:
    [[nodiscard]] std::optional<Position> finished(const std::string& draft) const {
        try {
            return m_rules.finish(draft);
        } catch (const InvalidInput&) {
            return std::nullopt;
        }
    }

    // The same draft if the step is refused.
    [[nodiscard]] std::string applied(const std::string& draft, const EditStep& step) const {
        try {
            return m_rules.apply(draft, step);
        } catch (const InvalidInput&) {
            return draft;
        }
    }

    [[nodiscard]] std::vector<Target> targets_in(const std::string& draft) const {
        const std::set<Target> targets = targets_of(m_rules.view(draft, 0));
        expect(!targets.empty(), "The view of the draft \"{1}\" has no target",
               excerpt(draft, 200));
        return {targets.begin(), targets.end()};
    }

    void expect_playable(const std::string& draft) const {
        if (const std::optional<Position> position = finished(draft)) {
            expect(position->is_over() == position->legal_moves().empty(),
                   "finish gives \"{1}\", which must be either over or have legal moves",
                   position->text());
            expect_position_back(*position);
        }
    }

    std::string take(const std::string& draft, const EditTool& tool, const EditStep& step) {
        try {
            std::string next = applied(draft, step);
            expect(applied(draft, step) == next, "apply gives another draft the second time");
            expect(!step.is_dragged || applied(next, step) == next,
                   "A dragged step must change nothing when it is repeated");
            expect_playable(next);
            return next;
        } catch (const Error& failure) {
            throw Error(Text("{1}. The step was \"{2}\" on target {3} with number {4}, in the "
                             "draft \"{5}\"",
                             message_of(failure), tool.name, step.target, step.number,
                             excerpt(draft, 200)));
        }
    }

    DraftRules m_rules;
    Random m_random;
};

} // namespace

void check_edit(const Game& game, const CheckContext& context) {
    constexpr std::size_t positions_between_trials = 37;
    expect(!DraftRules(game).tools().empty(), "The table for {1} has no tool of a known kind.",
           KS_EXTENSION_EDIT);
    EditTrial trial(game, context.seed);
    std::size_t seen = 0;
    visit_random_games(game, context, 200, [&](const Position& position, const Route&) {
        trial.expect_position_back(position);
        if (seen++ % positions_between_trials == 0) {
            trial.try_every_step(position);
            trial.wander(position);
        }
    });
}

} // namespace kansosen::game_conformance
