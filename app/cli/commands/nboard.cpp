#include "cli/commands/commands.hpp"
#include "cli/context.hpp"
#include "cli/nboard/session.hpp"
#include "cli/start_options.hpp"
#include "core/base/language.hpp"

namespace kansosen::cli {
namespace {

class NBoardCommand final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.optional("--ai AI", m_ai, "The AI to offer (default: the best for Othello)");
        syntax.number("--seed N", m_seed, 0, UINT64_MAX,
                      "For the AI's random choices (default: a random seed)");
        syntax.examples("nboard\nnboard --ai alphabeta:level=3");
    }

    void run(Context& context) override {
        const Workspace& workspace = context.workspace();
        const Game game = context.plugins().game("othello");
        const std::vector<Strategy> opponents = workspace.choices().opponents_for(game);
        if (!m_ai && opponents.empty()) {
            throw Error(Text("No installed AI plays {1}", game.name()));
        }
        const AiSpec spec = m_ai ? AiSpec::parse(*m_ai) : AiSpec{opponents.front().id()};
        set_language("en"); // The other program may not read UTF-8.
        NBoardSession(context.console(), workspace, game, spec, m_seed).run();
    }

private:
    std::optional<std::string> m_ai;
    std::uint64_t m_seed = fresh_seed();
};

} // namespace

NamedCommand nboard_command() {
    return {"nboard",
            translatable("Be an Othello engine for programs that speak the NBoard protocol"),
            std::make_unique<NBoardCommand>()};
}

} // namespace kansosen::cli
