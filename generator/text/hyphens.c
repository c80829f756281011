#include "text/hyphens.h"

#include <hyphen.h>
#include <stdlib.h>
#include <string.h>

enum { SHORTEST_WORD = 6, LONGEST_WORD = 40, LETTERS_BEFORE = 2, LETTERS_AFTER = 3 };

struct Hyphens {
    HyphenDict *dictionary;
};

Hyphens *hyphens_new(Report *report) {
    Hyphens *hyphens = g_new(Hyphens, 1);
    hyphens->dictionary = hnj_hyphen_load(HYPHEN_DIR "/hyph_en_GB.dic");
    if (!hyphens->dictionary) {
        report_warning(report, NOWHERE,
                       "words are not hyphenated: there is no hyph_en_GB.dic in %s", HYPHEN_DIR);
        report_hint(report, "Install hyphen-en-gb.");
    }
    return hyphens;
}

void hyphens_free(Hyphens *hyphens) {
    if (hyphens && hyphens->dictionary)
        hnj_hyphen_free(hyphens->dictionary);
    g_free(hyphens);
}

static void divide_word(HyphenDict *dictionary, const char *start, int length, bool *before) {
    g_autofree char *word = g_strndup(start, length); /* libhyphen reads on to a NUL */
    char scores[LONGEST_WORD + 5] = "";
    char **respellings = NULL;
    int *places = NULL;
    int *cuts = NULL;
    hnj_hyphen_hyphenate2(dictionary, word, length, scores, NULL, &respellings, &places, &cuts);
    for (int i = LETTERS_BEFORE; i <= length - LETTERS_AFTER; i++)
        before[i] = scores[i - 1] & 1;
    for (int i = 0; respellings && i < length; i++)
        free(respellings[i]);
    free(respellings);
    free(places);
    free(cuts);
}

void hyphens_find(const Hyphens *hyphens, const char *text, bool *before) {
    for (const char *at = text; *at && hyphens->dictionary; at += strspn(at, " \n")) {
        size_t word = strcspn(at, " \n");
        size_t letters = strspn(at, "abcdefghijklmnopqrstuvwxyz");
        bool plain = letters + strspn(at + letters, ".,;:!?)") == word;
        if (plain && letters >= SHORTEST_WORD && letters <= LONGEST_WORD)
            divide_word(hyphens->dictionary, at, (int)letters, before + (at - text));
        at += word;
    }
}
