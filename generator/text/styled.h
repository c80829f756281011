/* Text with its styles, before it is shaped. It is only ever text: nothing in it is markup. */
#pragma once

#include <glib.h>

typedef enum {
    TEXT_ROMAN = 0,
    TEXT_ITALIC = 1 << 0,
    TEXT_BOLD = 1 << 1,
    TEXT_SANS = 1 << 2,
    TEXT_SMALL_CAPS = 1 << 3, /* and a little spaced */
    TEXT_OLD_FIGURES = 1 << 4,
    TEXT_MONO = 1 << 5,
} TextStyle;

typedef struct {
    size_t start, end; /* bytes */
    char *target;
} TextLink;

typedef struct {
    GString *text;
    GByteArray *styles; /* TextStyle flags for each byte */
    GArray *links;      /* TextLink, in order of their ends; or NULL */
} StyledText;

StyledText *styled_new(const char *text, unsigned style);
void styled_free(StyledText *styled);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StyledText, styled_free)

/* Bad bytes and noncharacters become U+FFFD, Unicode's line and paragraph separators become "\n",
 * and other control characters become spaces. */
void styled_append(StyledText *styled, const char *text, unsigned style);

/* Digits, raised as a footnote's number is. */
void styled_append_superior(StyledText *styled, const char *digits);

/* Appends another text, with its styles and links. */
void styled_join(StyledText *styled, const StyledText *more);

/* Makes a link of all from byte `start` on. */
void styled_link(StyledText *styled, size_t start, const char *target);

/* A copy of the bytes from `start` to `end`, without links. */
StyledText *styled_slice(const StyledText *styled, size_t start, size_t end);
