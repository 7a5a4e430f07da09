#include "words.h"

#include <stdio.h>

const char summary_text[] =
    translatable("Drop discs into the columns, and be the first with four in a row.");

const char rules_text[] = translatable(
    "Red moves first. Take turns to drop a disc into a column that is not full. It falls to the "
    "lowest empty hole.\n\n"
    "Four of your discs in a row win at once: across, up or diagonally. If the board fills without "
    "such a row, the game is a draw.");

/* The build takes these from po/. */
static const struct {
    const char* language;
    const char* english;
    const char* translated;
} phrase_rows[] = {
#include "phrase_rows.inc"
    {NULL, NULL, NULL}};

/* "pt" serves "pt-BR" too, where "pt-BR" has no translation of its own. */
const char* translate(const char* english, const char* language) {
    const char* closest = NULL;
    size_t closest_length = 0;
    for (size_t i = 0; phrase_rows[i].language != NULL; ++i) {
        const size_t length = strlen(phrase_rows[i].language);
        if (length > closest_length && strncmp(phrase_rows[i].language, language, length) == 0 &&
            (language[length] == '\0' || language[length] == '-') &&
            strcmp(phrase_rows[i].english, english) == 0) {
            closest = phrase_rows[i].translated;
            closest_length = length;
        }
    }
    return closest;
}

phrase in_language(const char* language, const char* pattern, const char* first,
                   const char* second) {
    const char* translated = translate(pattern, language);
    phrase result = {""};
    size_t length = 0;
    for (const char* rest = translated != NULL ? translated : pattern;
         *rest != '\0' && length + 1 < sizeof result.text;) {
        if (*rest == '{') {
            const char* part = rest[1] == '1' ? first : second;
            snprintf(result.text + length, sizeof result.text - length, "%s", part ? part : "");
            length = strlen(result.text);
            rest += strlen("{1}");
        } else {
            result.text[length++] = *rest++;
        }
    }
    return result;
}

ks_status say(const ks_sink* sink, const char* pattern, const char* first) {
    const phrase said = in_language(sink->language, pattern, first, NULL);
    ks_write(sink, said.text);
    return KS_OK;
}

ks_status refuse(const ks_sink* error, const char* pattern, const char* first) {
    say(error, pattern, first);
    return KS_INVALID;
}
