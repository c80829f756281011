#include "studio/soup.h"

SoupFunctions soup;

const Module soup_module = {"libsoup-3.0", 0, "libsoup 3.2 or later", "libsoup-3.0-0",
                            (const ModuleSymbol[]){SOUP_FUNCTIONS(MODULE_SYMBOL){0}}};
