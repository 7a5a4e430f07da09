// Another Othello program as an opponent or analyst, over the NBoard protocol or GTP.
#include "../../common/translations.hpp"
#include "common/budget.hpp"
#include "nboard/gtp_engine.hpp"
#include "nboard/nboard_engine.hpp"

#include <kansosen/sdk/plugin.hpp>

namespace kansosen::nboard {
namespace {

struct DepthLevel {
    const char* name;
    std::uint32_t depth;
};

constexpr std::array<DepthLevel, 10> depth_levels{{{translatable("Depth 1"), 1},
                                                   {translatable("Depth 2"), 2},
                                                   {translatable("Depth 3"), 3},
                                                   {translatable("Depth 4"), 4},
                                                   {translatable("Depth 6"), 6},
                                                   {translatable("Depth 8"), 8},
                                                   {translatable("Depth 10"), 10},
                                                   {translatable("Depth 12"), 12},
                                                   {translatable("Depth 16"), 16},
                                                   {translatable("Depth 20"), 20}}};
constexpr std::uint32_t level_cap_ms = 5000;
constexpr Effort analysis{.depth = 12, .time = Duration(2000), .may_cut_short = true};
constexpr std::uint32_t depth_against_the_clock = 24;
constexpr std::uint32_t review_depth = 8;
constexpr std::uint32_t greatest_depth = 60;

// The time allowed doubles with every two plies beyond six, up to a day.
Duration time_for_depth(std::uint32_t depth, Duration timeout) {
    const std::uint32_t doublings = (std::max(depth, 6U) - 5) / 2;
    return std::min<Duration>(timeout * (std::int64_t{1} << doublings), std::chrono::hours(24));
}

Effort effort_for(const Request& request, Duration timeout) {
    if (request.level > depth_levels.size()) {
        throw InvalidInput("There is no level {1}", request.level);
    }
    const std::uint32_t given = std::min(request.depth, greatest_depth);
    const std::uint32_t by_level = request.level != 0 ? depth_levels[request.level - 1].depth : 0;
    const std::uint32_t depth = given != 0 ? given : by_level;
    if (request.time_ms != 0) {
        return {depth != 0 ? depth : depth_against_the_clock, Duration(request.time_ms), true};
    }
    if (given != 0) {
        return {given, time_for_depth(given, timeout), false};
    }
    return by_level != 0 ? Effort{by_level, Duration(level_cap_ms), true} : analysis;
}

// From the position alone if the request's moves do not lead to it.
History history_of(const Position& position, const Request& request) {
    const Othello current = Othello::parse(position.text());
    History game(request.start.empty() ? current : Othello::parse(request.start));
    for (const std::string& text : request.history) {
        const std::optional<Move> move = find_legal_move(game.current, text);
        if (!move) {
            return History(current);
        }
        game.play(*move);
    }
    return game.current.text() == current.text() ? game : History(current);
}

std::vector<Option> options() {
    return {{.key = "command",
             .label = translatable("Program"),
             .help = translatable("The engine's program file. Arguments may follow it."),
             .type = KS_OPTION_PATH,
             .flags = KS_OPTION_REQUIRED},
            {.key = "arguments",
             .label = translatable("Arguments"),
             .help = translatable(
                 "Such as -nboard for Edax, or x for NTest. Put quotes round one with spaces."),
             .type = KS_OPTION_TEXT},
            {.key = "folder",
             .label = translatable("Working folder"),
             .help = translatable("Leave it empty for the program's own folder."),
             .type = KS_OPTION_PATH,
             .flags = KS_OPTION_FOLDER},
            {.key = "protocol",
             .label = translatable("Protocol"),
             .help = translatable("GTP has no levels and gives no hints."),
             .default_value = "nboard",
             .choices = {{"nboard", "NBoard"}, {"gtp", "GTP"}}},
            {.key = "timeout",
             .label = translatable("Seconds to wait"),
             .help = translatable("How long the engine may take to start or to react."),
             .type = KS_OPTION_INTEGER,
             .default_value = "10",
             .minimum = 1,
             .maximum = 3600}};
}

class ExternalEngine {
public:
    static StrategyInfo info() {
        std::vector<Level> levels;
        levels.reserve(depth_levels.size());
        for (const DepthLevel& level : depth_levels) {
            levels.push_back({.name = level.name, .time_cap_ms = level_cap_ms});
        }
        return {.id = "nboard",
                .name = translatable("External engine"),
                .summary = translatable("Runs another Othello program, such as Edax or NTest."),
                .flags = KS_STRATEGY_VALUES_MOVES | KS_STRATEGY_EXTERNAL,
                .rank = 20, // Its strength is unknown, so it is never the default.
                .games = {{.id = "othello", .rules_version = 1}},
                .levels = std::move(levels),
                .default_level = 4,
                .options = options(),
                .review_depth = review_depth};
    }

    explicit ExternalEngine(const Settings& settings)
        : m_launch(Launch::from(settings.text("command"), settings.text("arguments"),
                                settings.text("folder"))),
          m_speaks_gtp(settings.text("protocol") == "gtp"),
          m_timeout(std::chrono::seconds(settings.integer("timeout"))) {}

    void search(const Position& position, const Request& request, SearchHost& host) {
        if (ai::is_forced(request)) {
            host.choose(request.moves.front());
            return;
        }
        const Question question{history_of(position, request), request.goal, request.moves,
                                effort_for(request, m_timeout)};
        if (m_speaks_gtp) {
            GtpEngine::check(question);
        }
        // Kept only if all goes well, so that the search after a failure starts afresh.
        std::unique_ptr<Engine> engine = std::move(m_engine);
        try {
            if (!engine || !survives([&] { return engine->take_up(host); })) {
                engine.reset();
                engine = start();
            }
            engine->answer(question, host);
        } catch (const Stopped&) {
            if (!survives([&] { return engine->set_aside(); })) {
                return;
            }
        }
        m_engine = std::move(engine);
    }

private:
    // An engine that fails between questions has spoilt no answer, and is just replaced.
    template <class Step> static bool survives(Step step) {
        try {
            return step();
        } catch (const Error& failure) {
            log(KS_LOG_WARNING, failure.what());
            return false;
        }
    }

    [[nodiscard]] std::unique_ptr<Engine> start() const {
        log(KS_LOG_INFO, "Starting the engine " + m_launch.program);
        if (m_speaks_gtp) {
            return std::make_unique<GtpEngine>(m_launch, m_timeout);
        }
        return std::make_unique<NBoardEngine>(m_launch, m_timeout);
    }

    Launch m_launch;
    bool m_speaks_gtp;
    Duration m_timeout;
    std::unique_ptr<Engine> m_engine;
};

} // namespace
} // namespace kansosen::nboard

KANSOSEN_PLUGIN({.name = kansosen::translatable("External engine"),
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                strategy<kansosen::nboard::ExternalEngine>())
