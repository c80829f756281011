#include "base/module.h"

#include <errno.h>
#include <fcntl.h>
#include <gmodule.h>
#include <unistd.h>

static GModule *open_by_name(const Module *module) {
    const GModuleFlags flags = G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL;
#ifdef __APPLE__ /* whose loader does not search Homebrew's folder on Apple silicon */
    g_autofree char *file = g_strdup_printf("%s.%d.dylib", module->name, module->abi);
    g_autofree char *in_homebrew = g_build_filename("/opt/homebrew/lib", file, NULL);
    return g_module_open(g_file_test(in_homebrew, G_FILE_TEST_EXISTS) ? in_homebrew : file, flags);
#else
    g_autofree char *file = g_strdup_printf("%s.so.%d", module->name, module->abi);
    return g_module_open(file, flags);
#endif
}

/* GModule looks in the current folder first, and that may hold a stranger's files. */
static GModule *open_from_root(const Module *module) {
    int here = open(".", O_RDONLY);
    if (here < 0)
        return NULL;
    GModule *library = chdir("/") == 0 ? open_by_name(module) : NULL;
    bool returned = fchdir(here) == 0;
    close(here);
    return returned ? library : NULL;
}

bool module_load(const Module *module, const char *user, Span blame, Report *report) {
    GModule *library = open_from_root(module);
    const ModuleSymbol *symbol = module->symbols;
    while (library && symbol->name && g_module_symbol(library, symbol->name, symbol->pointer))
        symbol++;
    if (library && !symbol->name)
        return true;
    if (library)
        report_add(report, STATUS_FILE, blame, "%s needs %s, and the installed one has no %s()",
                   user, module->wanted, symbol->name);
    else
        report_add(report, STATUS_FILE, blame, "%s needs %s, which cannot be loaded: %s", user,
                   module->wanted, g_module_error() ? g_module_error() : g_strerror(errno));
    report_hint(report, "Install the package %s, or your system's equivalent.", module->package);
    return false;
}
