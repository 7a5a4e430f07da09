// Fills the data folder that it is given with 100,000 reviewed results, for stats_page.qml.
#include "core/arena/contestant.hpp"
#include "core/base/identity.hpp"
#include "core/history/standing.hpp"
#include "core/review/live_review.hpp"

#include "tests/support/at_once.hpp"
#include <cstdio>

namespace kansosen {
namespace {

using test::store_of;

void fill(const Path& folder) {
    constexpr int results = 100'000;
    constexpr std::int64_t minutes_apart = 15;
    Workspace workspace(folder, [](const std::string& message) { throw Error(message); });
    const Game game = workspace.plugins().game("othello");
    Contestant player(workspace, game, AiSpec::parse("othello-engine:level=4"));
    Random random(1);
    LineOfPlay line(game, game.standard_start().value());
    play_out(line, {&player, &player}, random);
    const Match match(line, {},
                      {.players = {Player(), workspace.choices().ai_player(game, player.spec())}});
    Result result = result_of(game, match.record());
    store_of(workspace).results().append(result);

    EventQueue events;
    SearchService searches(make_thread_runner(), events.dispatcher(), workspace.notify());
    LiveReview live(match, workspace, searches, [] {});
    live.set_running(true);
    events.run_until([&] { return !live.is_working(); });
    Attachment summary =
        store_of(workspace).results().attachments({.kind = "summary/othello"}).at(0);

    for (int index = 1; index < results; ++index) {
        summary.id = result.id = new_uuid();
        summary.order = result.finished_at -= minutes_apart * 60'000;
        result.level = static_cast<std::uint32_t>(random.between(1, 10));
        result.verdict = static_cast<ks_verdict>(random.between(KS_WIN, KS_LOSS));
        result.help = random.below(4) == 0 ? KS_HELP_HINT : 0;
        store_of(workspace).results().append(result);
        store_of(workspace).results().attach(summary);
    }
}

} // namespace
} // namespace kansosen

int main(int argc, char** argv) try {
    if (argc != 2 || std::filesystem::exists(argv[1])) {
        throw std::runtime_error("Usage: benchmark-many-results NEW_FOLDER");
    }
    kansosen::fill(argv[1]);
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
