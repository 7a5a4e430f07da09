// Runs one search on several threads.
#pragma once

#include "general/walker.hpp"

#include <future>

namespace kansosen::general {

// Calls `work(index, meter)` on each thread, with an even share of the nodes. Index 0 runs on the
// caller's thread, and the others are called off when it ends.
template <class Work> void work_together(std::size_t threads, Meter& meter, const Work& work) {
    std::atomic<bool> is_called_off = false;
    std::vector<Meter> meters(threads, meter.part(1.0 / static_cast<double>(threads), 1));
    std::vector<std::future<void>> helpers;
    try {
        for (std::size_t index = 1; index < threads; ++index) {
            meters[index].heed(is_called_off);
            helpers.push_back(
                std::async(std::launch::async, [&, index] { work(index, meters[index]); }));
        }
        work(0, meters[0]);
    } catch (...) {
        is_called_off = true;
        throw;
    }
    is_called_off = true;
    for (std::size_t index = 1; index < threads; ++index) {
        helpers[index - 1].get();
        meter.count_nodes(meters[index].nodes());
    }
    meter.add(meters[0]);
}

} // namespace kansosen::general
