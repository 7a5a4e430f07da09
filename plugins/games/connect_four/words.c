#include "words.h"

#include <stdio.h>

const char summary_text[] = "Drop discs into the columns, and be the first with four in a row.";

const char rules_text[] =
    "Red moves first. Take turns to drop a disc into a column that is not full. It falls to the "
    "lowest empty hole.\n\n"
    "Four of your discs in a row win at once: across, up or diagonally. If the board fills without "
    "such a row, the game is a draw.";

static const char* const japanese[][2] = {
    {"Connect Four", "四目並べ"},
    {summary_text, "列にコマを落とし、先に4つ並べた方が勝ちです。"},
    {rules_text, "赤が先手です。空きのある列を選び、交互にコマを落とします。"
                 "コマはいちばん下の空いた穴に入ります。\n\n"
                 "縦・横・斜めのいずれかに自分のコマを4つ並べると勝ちです。"
                 "並ばないまま盤が埋まると引き分けです。"},
    {"Red", "赤"},
    {"Yellow", "黄"},
    {"four in a row", "4つ並び"},
    {"column {1}", "{1}列"},
    {"column {1}, next disc in row {2}", "{1}列、次のコマは{2}段目"},
    {"column {1}, full; {2}", "{1}列、空きなし、{2}"},
    {"{1}, red disc", "{1}、赤のコマ"},
    {"{1}, yellow disc", "{1}、黄のコマ"},
    {"{1}, empty", "{1}、空き"},
    {"Connect Four starts with an empty board", "四目並べは空の盤から始めます"},
    {"A position is 6 rows from the top, with slashes between them",
     "局面は、上から順に6段をスラッシュで区切って書きます"},
    {"In row {1}, write X for Red, O for Yellow and - for an empty hole",
     "{1}段目は、赤をX、黄をO、空きを-で書いてください"},
    {"Row {1} needs 7 holes", "{1}段目には穴が7つ必要です"},
    {"A disc in column {1} has an empty hole below it", "{1}列のコマの下に空きがあります"},
    {"Red moves first, so it has as many discs as Yellow or one more",
     "赤が先手なので、赤のコマは黄と同数か1つ多いはずです"},
    {"Play went on after four in a row", "4つ並んだ後にも手が進んでいます"},
};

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
