/* The syntax that SGF and GGF share: "(;NAME[value][value];NAME[value](...))". */
#pragma once

#include "notation/records/format.h"

typedef enum { SGF_OPEN, SGF_CLOSE, SGF_NODE, SGF_VALUE, SGF_END, SGF_FAULT } SgfToken;

/* Begin with only the first two set. */
typedef struct {
    Phrase text;
    Report *report;
    size_t at;
    int depth;
    char name[4]; /* of the latest property; a longer name is cut to three letters */
    Extent value; /* the latest value, without brackets and spaces; or the latest bracket */
} SgfScanner;

/* SGF_END follows the game's last ")". SGF_FAULT comes with an error. */
SgfToken sgf_next(SgfScanner *scanner);

/* Whether the text opens with "(" and then a node or a property. */
bool sgf_begins(const char *text);

/* Where a game begins in a line that may have other words first; or NULL. */
const char *sgf_find_start(const char *line);

FindGameEnd sgf_find_end;

/* The charset that a CA property among these bytes names, as iconv calls it, or NULL. Caller
 * frees. */
char *sgf_find_charset(const char *bytes, size_t length);

/* Adds the latest value as a tag, if it is one of those about the game, and returns true. */
bool sgf_add_tag(Record *record, const SgfScanner *scanner);
