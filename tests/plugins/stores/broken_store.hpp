// A store in memory, with one flaw chosen by its option `flaw`, or none. Connections with the same
// data folder share their data.
#pragma once

#include "core/plugins/store.hpp"

namespace kansosen::test {

Store broken_store();

} // namespace kansosen::test
