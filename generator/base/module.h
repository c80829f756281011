/* Loads a shared library at run time, so that only the commands that use it pay for loading it.
 *
 * List the functions that are needed, and call them through a struct named after their prefix:
 *
 *     #define RSVG_FUNCTIONS(X) X(rsvg, handle_new_from_data) X(rsvg, handle_render_document)
 *     static struct { RSVG_FUNCTIONS(MODULE_POINTER) } rsvg;
 *     static const ModuleSymbol symbols[] = {RSVG_FUNCTIONS(MODULE_SYMBOL) {0}};
 *
 * After module_load(), rsvg.handle_new_from_data is rsvg_handle_new_from_data(), with its type. */
#pragma once

#include "base/report.h"

typedef struct {
    const char *name;
    void **pointer;
} ModuleSymbol;

#define MODULE_POINTER(prefix, name) __typeof__(prefix##_##name) *(name);
#define MODULE_SYMBOL(prefix, name) {#prefix "_" #name, (void **)&(prefix).name},

typedef struct {
    const char *name; /* "librsvg-2" and 2 stand for librsvg-2.so.2, or librsvg-2.2.dylib */
    int abi;
    const char *wanted;          /* for messages: "librsvg 2.52 or later" */
    const char *package;         /* Debian's */
    const ModuleSymbol *symbols; /* ends with a row of zeros */
} Module;

/* Sets every symbol's pointer; the library stays loaded. If it is missing or lacks a symbol, this
 * is false, with an error at `blame` that says what `user` ("the studio") needs. */
bool module_load(const Module *module, const char *user, Span blame, Report *report);
