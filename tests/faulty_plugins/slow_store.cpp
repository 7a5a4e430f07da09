// A store in memory that takes two seconds over each call for as long as the data folder has a file
// named "slow". It notes in "store-calls.txt" there which thread made each call.
extern "C" {
#include "frozen/v1/plugins.h"
}

#include <chrono>
#include <filesystem>
#include <fstream>
#include <thread>

namespace {

struct Surroundings {
    std::thread::id loading_thread;
    std::filesystem::path data_folder;
};

Surroundings& surroundings() {
    static Surroundings only;
    return only;
}

void take_time() {
    using namespace std::chrono_literals;
    const auto& [loading_thread, folder] = surroundings();
    std::ofstream(folder / "store-calls.txt", std::ios::app)
        << (std::this_thread::get_id() == loading_thread ? "main\n" : "background\n");
    const auto end = std::chrono::steady_clock::now() + 2s;
    while (std::chrono::steady_clock::now() < end && exists(folder / "slow")) {
        std::this_thread::sleep_for(10ms);
    }
}

template <auto Function, class... Arguments> ks_status slowly(Arguments... arguments) {
    take_time();
    return (frozen_store.*Function)(arguments...);
}

ks_status open_slowly(const ks_store* store, const ks_store_setup* setup,
                      ks_connection** connection, const ks_sink* message) {
    surroundings().data_folder = setup->data_folder;
    return slowly<&ks_store::open>(store, setup, connection, message);
}

} // namespace

const ks_library* kansosen_plugin(const ks_host* /*host*/) {
    surroundings().loading_thread = std::this_thread::get_id();
    static const ks_store store{.size = sizeof(ks_store),
                                .id = "slow-store",
                                .name = "Slow",
                                .summary = "A store for tests.",
                                .open = &open_slowly,
                                .close = frozen_store.close,
                                .append = &slowly<&ks_store::append>,
                                .list = &slowly<&ks_store::list>,
                                .totals = &slowly<&ks_store::totals>,
                                .remove = &slowly<&ks_store::remove>,
                                .attach = &slowly<&ks_store::attach>,
                                .attachments = &slowly<&ks_store::attachments>,
                                .detach = &slowly<&ks_store::detach>};
    static const ks_store* const only_store = &store;
    static const ks_library library{.size = sizeof(ks_library),
                                    .abi_version = KS_ABI_VERSION,
                                    .name = "Slow store",
                                    .version = "1.0",
                                    .stores = &only_store,
                                    .store_count = 1};
    return &library;
}
