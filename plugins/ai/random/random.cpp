// Plays any legal move, each as likely as the next.
#include "../../common/japanese.hpp"
#include "japanese.hpp"

#include <kansosen/sdk/plugin.hpp>

namespace kansosen {
namespace {

struct RandomMover {
    static StrategyInfo info() {
        return {.id = "random", .name = "Random", .summary = "Plays any legal move.", .rank = 0};
    }

    static void search(const Position& /*position*/, const Request& request, SearchHost& host) {
        host.choose(Random(request.seed).pick(request.moves));
    }
};

} // namespace
} // namespace kansosen

KANSOSEN_PLUGIN({.name = "Random",
                 .version = KANSOSEN_VERSION,
                 .author = "The Kansosen authors",
                 .translations = {kansosen::japanese(), kansosen::common_japanese()}},
                strategy<kansosen::RandomMover>())
