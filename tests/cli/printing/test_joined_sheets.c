/* A tiled board, put together as its owner would: from the printed sheets alone, by their labels
 * and their marks. The result must be the board that --paper fit gives. */

#include <string.h>

#include "support/cli_assert.h"
#include "support/pdf_facts.h"
#include "support/pdf_picture.h"

/* Lengths are in pixels. A cross's arms are 3 mm long. */
enum { PER_MM = 6, REACH = 2, ARM = 5 * PER_MM / 2, MOST_SHEETS = 16, MOST_MARKS = 16 };

/* Classic's board is all warm colours, so guides in these can be told from it. */
static const char THEME[] = "format: 1\ncolours: {ink: '#0000ff', accent: '#00ff00'}\n";

/* A frame's width depends on the paper, so it could not be compared. */
static const char PLAIN_AGON[] = "format: 1\nname: T\nextends: agon\ndecoration: ~\n";

typedef struct {
    Picture *picture;
    char *words;
    char name[8];
    Point marks[MOST_MARKS];
    int mark_count;
    Point at; /* of its corner, on the table */
} Sheet;

static bool is_guide(Colour colour) {
    return MAX(level_of(colour, CHANNEL_BLUE), level_of(colour, CHANNEL_GREEN)) >
           level_of(colour, CHANNEL_RED) + 4;
}

static bool is_blue(Colour colour) {
    return level_of(colour, CHANNEL_BLUE) > level_of(colour, CHANNEL_GREEN) + 20;
}

static bool is_cross(const Picture *picture, int x, int y) {
    for (int step = -ARM; step <= ARM; step++) {
        if (!is_blue(picture_at(picture, x + step, y)) ||
            !is_blue(picture_at(picture, x, y + step)))
            return false;
    }
    return true;
}

static const Point *mark_near(const Sheet *sheet, Point place) {
    for (int i = 0; i < sheet->mark_count; i++) {
        if (point_length(point_subtract(sheet->marks[i], place)) <= REACH)
            return &sheet->marks[i];
    }
    return NULL;
}

static void read_sheet(Sheet *sheet, int page) {
    sheet->picture = picture_of_pdf("tiled.pdf", page, PER_MM);
    sheet->words = pdf_page_text("tiled.pdf", page);
    const char *label = strstr(sheet->words, "Sheet ");
    assert_non_null(label);
    g_strlcpy(sheet->name, label + strlen("Sheet "), sizeof "A1");
    for (int y = 0; y < sheet->picture->height; y++) {
        for (int x = 0; x < sheet->picture->width; x++) {
            if (!is_blue(picture_at(sheet->picture, x, y)) || !is_cross(sheet->picture, x, y) ||
                mark_near(sheet, (Point){x, y}))
                continue;
            assert_true(sheet->mark_count < MOST_MARKS);
            sheet->marks[sheet->mark_count++] = (Point){x, y};
        }
    }
}

/* How many of the sheet's marks would meet those of the earlier sheets that it names. Nudges `*at`
 * to suit them all. */
static int count_meetings(const Sheet *sheet, Point *at, const Sheet *first) {
    int count = 0;
    Point sum = {0, 0};
    for (int i = 0; i < sheet->mark_count; i++) {
        for (const Sheet *other = first; other < sheet; other++) {
            Point place = point_subtract(point_add(*at, sheet->marks[i]), other->at);
            const Point *met = strstr(sheet->words, other->name) ? mark_near(other, place) : NULL;
            if (!met)
                continue;
            sum = point_add(sum, point_subtract(*met, place));
            count++;
            break;
        }
    }
    *at = point_add(*at, (Point){round(sum.x / count), round(sum.y / count)});
    return count;
}

/* Marks also meet if one sheet is laid right over another, which nobody would do. */
static bool buries(const Sheet *sheet, Point at, const Sheet *first) {
    int inked = 0, covering = 0;
    for (int y = 0; y < sheet->picture->height; y += 5 * PER_MM) {
        for (int x = 0; x < sheet->picture->width; x += 5 * PER_MM) {
            if (picture_at(sheet->picture, x, y) == COLOUR_WHITE)
                continue;
            inked++;
            for (const Sheet *other = first; other < sheet; other++)
                covering += picture_at(other->picture, x + (int)(at.x - other->at.x),
                                       y + (int)(at.y - other->at.y)) != COLOUR_WHITE;
        }
    }
    return covering > inked / 2;
}

/* A sheet lies to the right of an earlier neighbour, or below it. */
static void lay_down(Sheet *sheet, const Sheet *first) {
    int most = 0;
    for (const Sheet *other = first; other < sheet; other++) {
        int pairs = strstr(sheet->words, other->name) ? sheet->mark_count * other->mark_count : 0;
        for (int i = 0; i < pairs; i++) {
            Point shift = point_subtract(other->marks[i / sheet->mark_count],
                                         sheet->marks[i % sheet->mark_count]);
            Point at = point_add(other->at, shift);
            int meetings = count_meetings(sheet, &at, first);
            if (meetings > most && fmax(shift.x, shift.y) > REACH && !buries(sheet, at, first)) {
                most = meetings;
                sheet->at = at;
            }
        }
    }
    if (most < 2)
        fail_msg("no two marks of %s meet those of its neighbours", sheet->name);
}

static bool guide_is_near(const Picture *picture, int x, int y) {
    for (int i = 0; i < 25; i++) {
        if (is_guide(picture_at(picture, x + i % 5 - 2, y + i / 5 - 2)))
            return true;
    }
    return false;
}

/* The top left of the board's own ink, on the table. */
static Point find_corner(const Sheet *sheets, int count) {
    Point corner = {INFINITY, INFINITY};
    for (const Sheet *sheet = sheets; sheet < sheets + count; sheet++) {
        for (int y = 0; y < sheet->picture->height; y++) {
            for (int x = 0; x < sheet->picture->width; x++) {
                Colour colour = picture_at(sheet->picture, x, y);
                if (level_of(colour, CHANNEL_RED) > level_of(colour, CHANNEL_BLUE) &&
                    !is_guide(colour))
                    corner =
                        (Point){MIN(corner.x, sheet->at.x + x), MIN(corner.y, sheet->at.y + y)};
            }
        }
    }
    return corner;
}

/* Where a sheet's share of the board stops, its colours blend with the paper's. */
static bool paper_is_near(const Picture *picture, int x, int y) {
    for (int i = 0; i < 9; i++) {
        if (picture_at(picture, x + i % 3 - 1, y + i / 3 - 1) == COLOUR_WHITE)
            return true;
    }
    return false;
}

static void assert_nothing_added(const Sheet *sheet, const Picture *whole) {
    for (int y = 0; y < sheet->picture->height; y += 2) {
        for (int x = 0; x < sheet->picture->width; x += 2) {
            Colour colour = picture_at(sheet->picture, x, y);
            int across = x + (int)sheet->at.x, down = y + (int)sheet->at.y;
            if (colour == COLOUR_WHITE || picture_shows_near(whole, across, down, REACH, colour))
                continue;
            bool on_board = picture_at(whole, across, down) != COLOUR_WHITE;
            if (!guide_is_near(sheet->picture, x, y) &&
                !(on_board && paper_is_near(sheet->picture, x, y)))
                fail_msg("%s has %06x at %d, %d mm, where the board has %06x", sheet->name, colour,
                         x / PER_MM, y / PER_MM, picture_at(whole, across, down));
        }
    }
}

static bool shows(const Sheet *sheet, int x, int y, Colour colour) {
    x -= (int)sheet->at.x;
    y -= (int)sheet->at.y;
    if (x < 0 || y < 0 || x >= sheet->picture->width || y >= sheet->picture->height)
        return false;
    return picture_shows_near(sheet->picture, x, y, REACH, colour);
}

static void assert_nothing_lost(const Sheet *sheets, int count, const Picture *whole) {
    for (int y = 0; y < whole->height; y += 2) {
        for (int x = 0; x < whole->width; x += 2) {
            Colour colour = picture_at(whole, x, y);
            bool shown = colour == COLOUR_WHITE;
            for (int i = 0; i < count && !shown; i++)
                shown = shows(&sheets[i], x, y, colour);
            if (!shown)
                fail_msg("no sheet shows the board at %d, %d mm", x / PER_MM, y / PER_MM);
        }
    }
}

static void assert_joins_up(const char *board, const char *paper, int most_sheets) {
    cli_write_file("guides.yaml", THEME);
    cli_write_file("plain.yaml", PLAIN_AGON);
    cli_succeed("board %s %s --theme guides.yaml -o tiled.pdf", board, paper);
    cli_succeed("board %s --paper fit --bare -o whole.pdf", board);
    pdf_assert_sound("tiled.pdf");
    int count = pdf_page_count("tiled.pdf") - 1;
    assert_in_range(count, 2, most_sheets);
    g_autofree char *map = pdf_page_text("tiled.pdf", 1);
    Sheet sheets[MOST_SHEETS] = {0};
    for (int i = 0; i < count; i++) {
        read_sheet(&sheets[i], i + 2);
        assert_contains(map, sheets[i].name);
        if (i > 0)
            lay_down(&sheets[i], sheets);
    }
    g_autoptr(Picture) whole = picture_of_pdf("whole.pdf", 1, PER_MM);
    Box ink = picture_ink_box(whole);
    Point shift = point_subtract((Point){ink.left, ink.top}, find_corner(sheets, count));
    for (int i = 0; i < count; i++) {
        sheets[i].at = point_add(sheets[i].at, shift);
        assert_nothing_added(&sheets[i], whole);
    }
    assert_nothing_lost(sheets, count, whole);
    for (int i = 0; i < count; i++) {
        picture_free(sheets[i].picture);
        g_free(sheets[i].words);
    }
}

static void agon_for_chessmen_joins_up_from_eight_sheets(void **state G_GNUC_UNUSED) {
    assert_joins_up("plain.yaml --cell 54.5mm", "--paper a4", 8);
}

static void with_every_cell_whole_it_joins_up_from_ten(void **state G_GNUC_UNUSED) {
    assert_joins_up("plain.yaml --cell 54.5mm", "--paper a4 --seams cells", 10);
}

static void lines_names_and_arcs_run_on_from_sheet_to_sheet(void **state G_GNUC_UNUSED) {
    assert_joins_up("blank-points --variant cross --coordinates --cell 30", "--paper a5", 4);
    assert_joins_up("blank-rings --size 3 --variant chequered --cell 24", "--paper a5 --overlap 20",
                    4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(agon_for_chessmen_joins_up_from_eight_sheets),
        cli_test(with_every_cell_whole_it_joins_up_from_ten),
        cli_test(lines_names_and_arcs_run_on_from_sheet_to_sheet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
