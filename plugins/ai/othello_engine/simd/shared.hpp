// Each source in this folder compiles the whole search for one instruction set. It includes this
// header, switches the instruction set on, defines its kernels, and includes
// search/tree_search.hpp.
//
// Whatever is not a template over the kernels must be included here, before the switch. Otherwise
// the linker could keep a copy of it that uses instructions which the processor lacks. That is why
// the headers of those templates include only each other.
//
// The kernels are a type with:
//     static Bitboard moves(const Board&);
//     static Bitboard flips(const Board&, int square);
//     static int run_head(const Head&, const Sums&);   // Without the output's bias.
#pragma once

#include "evaluation/network.hpp"
#include "search/candidates.hpp"
#include "search/children.hpp"
#include "search/last_flips.hpp"
#include "search/move_gains.hpp"
#include "search/ordering.hpp"
#include "search/probcut.hpp"
#include "search/search_thread.hpp"
#include "search/stability.hpp"
#include "search/thread_caches.hpp"

#include <cstring>

#define KANSOSEN_PRAGMA(text) _Pragma(#text)
#ifdef __clang__
#define KANSOSEN_BEGIN_TARGET(features)                                                            \
    KANSOSEN_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define KANSOSEN_END_TARGET KANSOSEN_PRAGMA(clang attribute pop)
#else
#define KANSOSEN_BEGIN_TARGET(features)                                                            \
    KANSOSEN_PRAGMA(GCC push_options) KANSOSEN_PRAGMA(GCC target(features))
#define KANSOSEN_END_TARGET KANSOSEN_PRAGMA(GCC pop_options)
#endif

namespace kansosen::othello {

std::unique_ptr<SearchThread> make_portable_thread(SharedSearch& shared, int index);
std::unique_ptr<SearchThread> make_avx2_thread(SharedSearch& shared, int index);
std::unique_ptr<SearchThread> make_avx512_thread(SharedSearch& shared, int index);
std::unique_ptr<SearchThread> make_neon_thread(SharedSearch& shared, int index);

} // namespace kansosen::othello
