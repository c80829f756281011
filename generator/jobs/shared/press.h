/* What every job that draws has in common: its look, its paper, and where its pages go. */
#pragma once

#include "check/shelf.h"
#include "draw/counter.h"
#include "jobs/job.h"
#include "jobs/shared/summary.h"
#include "options/paper.h"
#include "options/scale.h"
#include "print/format.h"
#include "typeset/heading.h"

typedef struct {
    const Request *request;
    Report *report;
    Shelf *shelf;
    const Template *template; /* these two are NULL unless the subject is a game */
    const Edition *edition;
    Palette palette;
    Paper paper;
    Scale scale;
    Artwork *artwork; /* or NULL */
    CounterStyle counters;
    int spares;
    const Format *format;
    int dpi, copies;
} Press;

/* Reads the options and opens the game. NULL on failure. */
Press *press_open(const Request *request, bool takes_files, Report *report);
/* The same for a command that writes PNG unless it is told otherwise. */
Press *press_open_for_images(const Request *request, Report *report);
void press_free(Press *press);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Press, press_free)

/* What text is set on: with --booklet, half the sheet. */
Paper press_text_paper(const Press *press);

/* With --title and --bare applied. */
Heading press_heading(const Press *press, const char *title, const char *subtitle);

/* The same for the game's board or counters. For a cutting machine, which would engrave it all on
 * the waste, they are bare unless given a title. */
Heading press_cut_out_heading(const Press *press, const char *subtitle);

/* "agon-free-start-size8-board". Caller frees. */
char *press_file_stem(const Press *press, const Edition *edition, const char *what);

/* Renders the pages, and adds the file and a line about it to the result. */
void press_deliver(const Press *press, Product product, Result *result);

/* The same for a web page, whose product has no pages. Takes the bytes. */
void press_deliver_web_page(const Press *press, const Product *product, GBytes *bytes,
                            Result *result);

/* The same for plain text, which with no -o goes to standard output. */
void press_deliver_text(const Press *press, const Product *product, const char *text,
                        Result *result);

/* The option to point at if the output passes a limit. */
Span press_size_blame(const Press *press);

/* Whether -o names a folder. */
bool press_writes_folder(const Press *press);
