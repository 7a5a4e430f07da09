/* The tables of a library that knows only version 1 of the ABI. */
#ifndef FROZEN_PLUGINS_H
#define FROZEN_PLUGINS_H

#include <kansosen/kansosen.h>

extern const ks_game frozen_game;
extern const ks_strategy frozen_ai;
extern const ks_store frozen_store;

#endif
