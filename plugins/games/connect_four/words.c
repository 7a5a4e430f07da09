#include "words.h"

#include "japanese.h"

#include <stdio.h>

const char summary_text[] = "Drop discs into the columns, and be the first with four in a row.";

const char rules_text[] =
    "Red moves first. Take turns to drop a disc into a column that is not full. It falls to the "
    "lowest empty hole.\n\n"
    "Four of your discs in a row win at once: across, up or diagonally. If the board fills without "
    "such a row, the game is a draw.";

const char* translate(const char* english, const char* language) {
    if (strcmp(language, "ja") != 0 && strncmp(language, "ja-", 3) != 0) {
        return NULL;
    }
    for (size_t i = 0; i < sizeof japanese / sizeof japanese[0]; ++i) {
        if (strcmp(japanese[i][0], english) == 0) {
            return japanese[i][1];
        }
    }
    return NULL;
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
