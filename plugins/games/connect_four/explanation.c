#include "explanation.h"

#include "reasons.h"
#include "words.h"

typedef struct {
    const char* code;
    const char* kind;
    const char* pattern;
} wording;

static const char allowing[] = translatable("Allowing a lasting threat");
static const char missing[] = translatable("Missing a lasting threat");

static const wording wordings[] = {
    {"under-threat", translatable("Playing under a threat"),
     translatable("It plays right under the opponent's threat at {1}, which then wins")},
    {"threat-spoiled", translatable("Spoiling a threat"),
     translatable("It plays right under its own threat at {1}, so the opponent can block it")},
    {"odd-threat-allowed", allowing,
     translatable("It leads to an odd threat for Red at {1}, and odd rows tend to fall to Red")},
    {"even-threat-allowed", allowing,
     translatable(
         "It leads to an even threat for Yellow at {1}, and even rows tend to fall to Yellow")},
    {"threat-allowed", allowing,
     translatable("It leads to a threat for the opponent at {1}, which cannot be blocked yet")},
    {"odd-threat-missed", missing,
     translatable(
         "Column {2} would have led to an odd threat at {1}, and odd rows tend to fall to Red")},
    {"even-threat-missed", missing,
     translatable("Column {2} would have led to an even threat at {1}, and even rows tend to fall "
                  "to Yellow")},
    {"threat-missed", missing,
     translatable("Column {2} would have led to a threat at {1}, which cannot be blocked yet")},
    {"zugzwang-allowed", translatable("Running out of safe moves"),
     translatable(
         "It leads to running out of safe moves, and having to play under the threat at {1}")},
    {"zugzwang-missed", translatable("Leaving the opponent safe moves"),
     translatable(
         "Column {2} would in the end have made the opponent play under the threat at {1}")},
    {"weak-hole", translatable("Playing away from the action"),
     translatable("A disc in column {2} would build or block {1} more possible rows of four")},
};

static const wording* wording_of(const char* code) {
    for (size_t i = 0; i < sizeof wordings / sizeof wordings[0]; ++i) {
        if (strcmp(wordings[i].code, code) == 0) {
            return &wordings[i];
        }
    }
    return NULL;
}

static ks_status explain(const ks_position* position, const ks_comparison* comparison,
                         void (*add)(void* context, const ks_reason* reason), void* context) {
    finding found[MOST_FINDINGS];
    const int count = find_reasons(position, comparison, found);
    for (int i = 0; i < count; ++i) {
        const char* const arguments[] = {found[i].words[0], found[i].words[1]};
        const ks_reason reason = {.size = sizeof reason,
                                  .argument_count = 2,
                                  .code = found[i].code,
                                  .arguments = arguments,
                                  .line = found[i].line,
                                  .line_length = (uint32_t)found[i].length};
        add(context, &reason);
    }
    return KS_OK;
}

static ks_status describe(const ks_reason* reason, const ks_sink* text) {
    const wording* words = wording_of(reason->code);
    if (words == NULL || reason->argument_count != 2) {
        return KS_INVALID;
    }
    const phrase said =
        in_language(text->language, words->pattern, reason->arguments[0], reason->arguments[1]);
    ks_write(text, said.text);
    return KS_OK;
}

static ks_status mistake_kind(const char* code, const ks_sink* text) {
    const wording* words = wording_of(code);
    return words != NULL ? say(text, words->kind, NULL) : KS_OK;
}

const ks_explain_extension explaining = {.size = sizeof explaining,
                                         .explain = explain,
                                         .describe = describe,
                                         .mistake_kind = mistake_kind};
