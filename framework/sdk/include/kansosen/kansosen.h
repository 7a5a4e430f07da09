/* The whole Kansosen plugin ABI, for C99 and later. Start reading at abi/base.h. */
#ifndef KANSOSEN_KANSOSEN_H
#define KANSOSEN_KANSOSEN_H

#include "abi/base.h"
#include "abi/course.h"
#include "abi/edit.h"
#include "abi/explain.h"
#include "abi/extensions.h"
#include "abi/formats.h"
#include "abi/game.h"
#include "abi/library.h"
#include "abi/openings.h"
#include "abi/option.h"
#include "abi/refusal.h"
#include "abi/repetition.h"
#include "abi/store.h"
#include "abi/strategy.h"
#include "abi/taps.h"
#include "abi/unit.h"
#include "abi/view.h"

#endif
