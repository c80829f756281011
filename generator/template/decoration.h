/* A template's `decoration:`, which changes how its board looks and nothing else. It owns its
 * ornaments, and borrows its texts from the report and its regions from the game. */
#pragma once

#include "game/game.h"
#include "input/yaml.h"
#include "template/ornament.h"
#include "template/theme.h"

/* NO_COLOUR is left to the theme. */
typedef struct {
    Colour light_cell, dark_cell, line, marked_cell, marked_emblem;
    Colour ground, ornament, trim;
} BoardColours;

/* Clockwise. */
typedef enum { TOP_LEFT, TOP_RIGHT, BOTTOM_RIGHT, BOTTOM_LEFT, CORNER_COUNT } Corner;

typedef struct {
    const GArray *cells;
    const char *text;
} Inscription;

typedef enum { WALL_PLAIN, WALL_TOWERS, WALL_BASTIONS } WallStyle;

typedef struct {
    const GArray *cells;
    WallStyle style;
} Wall;

typedef struct {
    BoardColours colours;
    bool grain;
    Ornament *frame;                       /* or NULL */
    const Ornament *corners[CORNER_COUNT]; /* each is one of `ornaments`, or NULL */
    Ornament *ornaments[CORNER_COUNT];
    const char *top, *bottom; /* words in the frame; each may be NULL */
    GArray *inscriptions;     /* Inscription */
    GArray *walls;            /* Wall */
} Decoration;

/* NULL if `map` is. */
Decoration *decoration_read(const Node *map, const Game *game, Report *report);
void decoration_free(Decoration *decoration);
