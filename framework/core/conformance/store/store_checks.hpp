// The conformance suite for stats stores.
#pragma once

#include "core/conformance/check.hpp"
#include "core/plugins/store.hpp"

namespace kansosen {

// `scratch_folder` is the store's data folder. The store may be in use and hold other data: a check
// writes only under ids and names of its own, and removes what it wrote whether or not it passes.
std::vector<Check> store_checks(const Store& store, const Path& scratch_folder,
                                const OptionValues& options = {});

} // namespace kansosen
