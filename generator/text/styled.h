/* Text with its styles, before it is shaped. It is only ever text: nothing in it is markup. */
#pragma once

#include "input/artwork.h"

typedef enum {
    TEXT_ROMAN = 0,
    TEXT_ITALIC = 1 << 0,
    TEXT_BOLD = 1 << 1,
    TEXT_SANS = 1 << 2,
    TEXT_SMALL_CAPS = 1 << 3, /* and a little spaced */
    TEXT_OLD_FIGURES = 1 << 4,
    TEXT_MONO = 1 << 5,
    TEXT_RAISED = 1 << 6,
    TEXT_LOWERED = 1 << 7,
    /* These two do not change the letters; the paragraph draws their lines. */
    TEXT_STRUCK = 1 << 8,
    TEXT_UNDERLINED = 1 << 9,
} TextStyle;

typedef struct {
    size_t start, end; /* bytes */
    char *target;
} TextLink;

/* A picture or check box in a line. A no-break space holds its place, and is shaped to its width.
 */
typedef struct {
    size_t at;              /* that space's first byte */
    Size size;              /* in ems */
    const Artwork *artwork; /* borrowed; NULL for a check box */
    bool ticked;
} TextInset;

typedef struct {
    GString *text;
    GArray *styles; /* guint16: TextStyle flags for each byte */
    GArray *links;  /* TextLink, in order of their ends; or NULL */
    GArray *insets; /* TextInset, in order; or NULL */
} StyledText;

StyledText *styled_new(const char *text, unsigned style);
void styled_free(StyledText *styled);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StyledText, styled_free)

/* Bad bytes and noncharacters become U+FFFD, Unicode's line and paragraph separators become "\n",
 * and other control characters become spaces. */
void styled_append(StyledText *styled, const char *text, unsigned style);

void styled_append_inset(StyledText *styled, TextInset inset);

static inline unsigned styled_style_at(const StyledText *styled, size_t at) {
    return g_array_index(styled->styles, guint16, at);
}

void styled_set_style(StyledText *styled, size_t start, size_t length, unsigned style);

/* Digits, raised as a footnote's number is. */
void styled_append_superior(StyledText *styled, const char *digits);

/* Appends another text, with its styles, links and insets. */
void styled_join(StyledText *styled, const StyledText *more);

/* Makes a link of all from byte `start` on. */
void styled_link(StyledText *styled, size_t start, const char *target);

/* A copy of the bytes from `start` to `end`, without links. */
StyledText *styled_slice(const StyledText *styled, size_t start, size_t end);
