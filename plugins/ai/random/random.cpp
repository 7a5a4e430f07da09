// Plays any legal move, each as likely as the next.
#include "../../common/translations.hpp"

#include <kansosen/sdk/plugin.hpp>

namespace kansosen {
namespace {

struct RandomMover {
    static StrategyInfo info() {
        return {.id = "random",
                .name = translatable("Random"),
                .summary = translatable("Plays any legal move."),
                .rank = 0};
    }

    static void search(const Position& /*position*/, const Request& request, SearchHost& host) {
        host.choose(Random(request.seed).pick(request.moves));
    }
};

} // namespace
} // namespace kansosen

KANSOSEN_PLUGIN({.name = kansosen::translatable("Random"),
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                strategy<kansosen::RandomMover>())
