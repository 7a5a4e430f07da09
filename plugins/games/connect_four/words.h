/* Text for people. In a pattern, {1} and {2} stand for further texts, which may be NULL. */
#ifndef CONNECT_FOUR_WORDS_H
#define CONNECT_FOUR_WORDS_H

#include <kansosen/kansosen.h>

/* Marks a literal for xgettext where no call below does. */
#define translatable(english) english

typedef struct {
    char text[256]; /* Room for any pattern here once it is filled in. */
} phrase;

extern const char summary_text[];
extern const char rules_text[];

/* As ks_library.translate. */
const char* translate(const char* english, const char* language);

phrase in_language(const char* language, const char* pattern, const char* first,
                   const char* second);

ks_status say(const ks_sink* sink, const char* pattern, const char* first);

/* Says why, and returns KS_INVALID. */
ks_status refuse(const ks_sink* error, const char* pattern, const char* first);

#endif
