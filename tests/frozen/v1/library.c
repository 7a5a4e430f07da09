#include "plugins.h"

const ks_library* kansosen_plugin(const ks_host* host) {
    static const ks_game* const games[] = {&frozen_game};
    static const ks_strategy* const strategies[] = {&frozen_ai};
    static const ks_store* const stores[] = {&frozen_store};
    static const ks_library library = {.size = sizeof library,
                                       .abi_version = KS_ABI_VERSION,
                                       .name = "Frozen",
                                       .version = "1.0",
                                       .author = "The Kansosen authors",
                                       .games = games,
                                       .game_count = 1,
                                       .strategies = strategies,
                                       .strategy_count = 1,
                                       .stores = stores,
                                       .store_count = 1};
    host->log(host->context, KS_LOG_DEBUG, "Loaded");
    return host->abi_version >= KS_ABI_VERSION ? &library : NULL;
}
