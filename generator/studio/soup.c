#include "studio/soup.h"

#include <dlfcn.h>

#define SOUP_LIBRARY "libsoup-3.0.so.0"

SoupFunctions soup;

bool soup_open(Span blame, Report *report) {
    void *library = dlopen(SOUP_LIBRARY, RTLD_LAZY);
    bool whole = library != NULL;
#define SOUP_LOOK_UP(name)                                                                         \
    soup.name = whole ? dlsym(library, "soup_" #name) : NULL;                                      \
    whole = soup.name != NULL;
    SOUP_FUNCTIONS(SOUP_LOOK_UP)
    if (whole)
        return true;
    report_add(report, STATUS_FILE, blame, "the studio needs libsoup 3.2 or later (%s)",
               SOUP_LIBRARY);
    report_hint(report, "Install the package libsoup-3.0-0.");
    return false;
}
