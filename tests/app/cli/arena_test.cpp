// The sums behind the match command.
#include "core/arena/cpu_time.hpp"
#include "core/arena/tally.hpp"

#include "support/catch.hpp"

#include <kansosen/sdk/random.hpp>

#include <array>
#include <cmath>
#include <csignal>
#include <ctime>

#ifdef __linux__
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace kansosen::test {

TEST_CASE("Elo follows the logistic curve, and draws narrow its interval") {
    const EloEstimate ahead = Tally{75, 0, 25}.elo().value();
    CHECK(ahead.difference == Approx(190.85).margin(0.01));
    CHECK(Tally{25, 0, 75}.elo().value().difference == Approx(-ahead.difference));
    CHECK(Tally{50, 0, 50}.elo().value().error == Approx(68.1).margin(0.1));
    CHECK(Tally{25, 50, 25}.elo().value().error == Approx(48.2).margin(0.1));
    CHECK_FALSE(Tally{3, 0, 0}.elo());
    CHECK_FALSE(Tally{0, 0, 3}.elo());
    CHECK_FALSE(Tally{}.elo());
}

TEST_CASE("The interval holds the true Elo in about 95 matches of 100") {
    const double truth = 400 * std::log10(0.7 / 0.3);
    constexpr std::array verdicts{KS_WIN, KS_WIN, KS_WIN, KS_DRAW, KS_LOSS};
    constexpr int matches = 2000;
    Random random(1);
    int held = 0;
    for (int match = 0; match < matches; ++match) {
        Tally tally;
        while (tally.games() < 100) {
            tally.add(random.pick(verdicts));
        }
        const EloEstimate elo = tally.elo().value();
        held += std::abs(elo.difference - truth) <= elo.error ? 1 : 0;
    }
    CHECK(held / double{matches} == Approx(0.95).margin(0.02));
}

#ifdef __linux__ // Only there is it counted.
TEST_CASE("A child's processor time counts while it runs and after it has ended") {
    const double own_before = process_cpu_seconds();
    const double running_before = running_children_cpu_seconds();
    const pid_t child = fork();
    if (child == 0) {
        while (std::clock() < CLOCKS_PER_SEC / 10) {
        }
        raise(SIGSTOP);
        _exit(0);
    }
    REQUIRE(child > 0);
    waitpid(child, nullptr, WUNTRACED);
    const double while_running = running_children_cpu_seconds() - running_before;
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    CHECK(while_running > 0.05);
    CHECK(running_children_cpu_seconds() == running_before);
    CHECK(process_cpu_seconds() - own_before > 0.05);
}
#endif

} // namespace kansosen::test
