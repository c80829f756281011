/* A web page as an XML parser reads it. */
#pragma once

#include "support/cli_run.h"

typedef struct {
    char *path;             /* "/html/body/main/p" */
    GHashTable *attributes; /* by name */
    GString *text;          /* with that of its children */
} Element;

/* A GPtrArray of Element, in order. Fails the test unless the page is well-formed, runs and loads
 * nothing, has no id twice, and has every id that it refers to. */
GPtrArray *web_page_read(const char *path);

/* NULL if it is absent. */
const char *element_attribute(const Element *element, const char *name);

/* For each element whose path ends so, an attribute or with NULL its text, less outer spaces; all
 * joined by "|". Caller frees. */
char *web_page_select(const GPtrArray *page, const char *ending, const char *attribute);

#define assert_selects(page, ending, attribute, expected)                                          \
    do {                                                                                           \
        g_autofree char *selected = web_page_select(page, ending, attribute);                      \
        assert_string_equal(selected, expected);                                                   \
    } while (0)
