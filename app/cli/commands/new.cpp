#include "cli/commands/commands.hpp"
#include "cli/context.hpp"
#include "cli/start_options.hpp"

namespace kansosen::cli {
namespace {

class NewCommand final : public Command {
public:
    void declare(Syntax& syntax) override {
        m_start.declare(syntax);
        syntax.number("--seed N", m_seed, 0, UINT64_MAX, "The same seed gives the same positions");
        syntax.number("--count N", m_count, 1, UINT32_MAX, "How many to write (default 1)");
        syntax.examples("new weighted-tictactoe --option puzzle=hard --seed 7 --count 10");
    }

    void run(Context& context) override {
        const Setup setup = m_start.resolve(context.plugins());
        Random random(m_seed);
        for (std::uint64_t done = 0; done < m_count; ++done) {
            context.console().show_progress(Text("Position {1} of {2}", done + 1, m_count));
            const std::string position = setup.start(random).text();
            if (context.wants_json()) {
                context.print_json({{"position", position}});
            } else {
                context.console().print(position);
            }
        }
    }

private:
    StartOptions m_start;
    std::uint64_t m_seed = fresh_seed();
    std::uint64_t m_count = 1;
};

} // namespace

NamedCommand new_command() {
    return {"new", translatable("Write start positions"), std::make_unique<NewCommand>()};
}

} // namespace kansosen::cli
