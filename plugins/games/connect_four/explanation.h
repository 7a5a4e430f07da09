/* Why a move was worse than the best, in words. */
#ifndef CONNECT_FOUR_EXPLANATION_H
#define CONNECT_FOUR_EXPLANATION_H

#include <kansosen/kansosen.h>

extern const ks_explain_extension explaining;

#endif
