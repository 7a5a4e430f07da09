/* What the variants share. FAULT is this one's name, such as "crashing-ai". */
#ifndef KANSOSEN_TEST_FAULTS_H
#define KANSOSEN_TEST_FAULTS_H

#include <kansosen/kansosen.h>

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static inline int is(const char* fault) {
    return strcmp(FAULT, fault) == 0;
}

static inline void crash(void) {
    int* volatile nowhere = NULL;
    *nowhere = 1; /* NOLINT(clang-analyzer-core.NullDereference) */
}

static inline void hang(void) {
    for (;;) {
        sleep(1000);
    }
}

#endif
