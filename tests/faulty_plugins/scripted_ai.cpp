// An AI that behaves, or misbehaves, as its option `script` says. It shares no memory with a test.
#include <kansosen/sdk/plugin.hpp>

#include <future>
#include <thread>

namespace kansosen::test {

// The script is a list of steps, such as "report await-stop".
class ScriptedAi {
public:
    static StrategyInfo info() {
        return {.id = "scripted",
                .name = "Scripted",
                .options = {{.key = "script", .label = "Script", .type = KS_OPTION_TEXT}}};
    }

    explicit ScriptedAi(const Settings& settings) : m_script(settings.text("script")) {
        if (m_script == "refuse") {
            throw Error("No licence file");
        }
    }

    void search(const Position& /*position*/, const Request& request, SearchHost& host) {
        ++m_searches;
        const Move legal = request.moves.front();
        for (const std::string_view step : split_words(m_script)) {
            if (step == "report") {
                host.report({.values = {{.move = legal}}, .nodes = m_searches});
            } else if (step == "illegal") {
                host.choose(-1);
            } else if (step == "twice") {
                host.report({.values = {{.move = legal}, {.move = legal}}});
            } else if (step == "bad-line") {
                host.report(
                    {.values = {{.move = legal, .unit = KS_UNIT_POINTS, .line = {legal, -1}}}});
            } else if (step == "bad-value") {
                host.report({.values = {{.move = legal, .unit = KS_UNIT_POINTS, .expected = 2}}});
            } else if (step == "throw") {
                throw std::runtime_error("Out of ideas");
            } else if (step == "hang") {
                std::promise<void>().get_future().wait();
            }
            while (step == "await-stop" && !host.should_stop()) {
                std::this_thread::yield();
            }
        }
    }

private:
    std::string m_script;
    std::uint64_t m_searches = 0; // Reported as nodes, to show which instance answered.
};

} // namespace kansosen::test

KANSOSEN_PLUGIN({.name = "Scripted"}, strategy<kansosen::test::ScriptedAi>())
