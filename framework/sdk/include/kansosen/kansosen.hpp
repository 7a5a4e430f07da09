// The C++20 SDK for Kansosen plugins. sdk/game.hpp, sdk/strategy.hpp and sdk/store.hpp say what to
// write, and sdk/plugin.hpp how to register it.
#pragma once

#include "sdk/grid.hpp"
#include "sdk/notation.hpp"
#include "sdk/plugin.hpp"
#include "sdk/store_queries.hpp"
