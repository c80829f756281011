/* The page's own files: generator/studio/page/, which is built in, and the book's typefaces. */
#pragma once

#include "studio/reply.h"

/* `path` is a request's. It is only ever compared with names, and never opened. */
Reply assets_find(const char *path);
