#include "template/keys.h"

#define COLOUR_SETS "white black red blue yellow green purple grey orange"

static const Key coordinate_keys[] = {
    {"rows", KEY_TEXT, .help = "Which way the rows are counted.", .choices = "up down"},
    {"columns", KEY_TEXT, .help = "Which way the columns are lettered.",
     .choices = "rightward leftward"},
    {"numbers", KEY_TEXT, .help = "On a hexagon, what the numbers count.",
     .choices = "along diagonal"},
    {"from", KEY_NUMBER, .help = "The first number: 1 or 0."},
    {"skip", KEY_TEXT, .help = "A letter that no name uses, such as i."},
    {"capitals", KEY_FLAG, .help = "Print the letters as capitals."},
    {0}};

static const Key outer_keys[] = {
    {"split", KEY_NUMBER, .help = "How many outer cells, up to 4, touch each cell within."},
    {"letter", KEY_TEXT, .help = "The outer ring's letter; the rest are then lettered inward."},
    {0}};

static const Key board_keys[] = {
    {"shape", KEY_TEXT, .help = "The board's outline and tiling.",
     .choices = "hexagon rhombus triangle hexgrid square points star rings"},
    {"size", KEY_TEXT, .help = "Cells a side: N, or WxH."},
    {"smallest", KEY_NUMBER, .help = "The least --size that holds the game."},
    {"sizes", KEY_TEXT, .help = "Which other sizes the game can have.",
     .choices = "any square odd even own"},
    {"why", KEY_TEXT, .help = "The reason that is given when a size is refused."},
    {"style", KEY_TEXT, .help = "Where the pieces stand.", .choices = "cells points holes"},
    {"orientation", KEY_TEXT, .help = "How hexagons lie.", .choices = "point-up flat"},
    {"indent", KEY_TEXT, .help = "Which row of a hexgrid is set in.", .choices = "second first"},
    {"diagonals", KEY_TEXT, .help = "Which diagonals join the squares or points.",
     .choices = "none alternate all only"},
    {"join", KEY_TEXT, .help = "Which edges meet, to make a cylinder.",
     .choices = "none top-bottom left-right"},
    {"outer", KEY_MAP, .help = "How the outermost of the rings differs.", .keys = outer_keys},
    {"turning", KEY_TEXT, .help = "The rings that are discs on a pin, such as all!rim."},
    {"coordinates", KEY_MAP, .help = "How the cells are named.", .keys = coordinate_keys},
    {"points", KEY_NAMED, .help = "In place of a shape: points of your own, each as name: [x, y]."},
    {"cut", KEY_TEXT, .help = "Cells to take out, such as corners(2)."},
    {"beyond", KEY_NAMED,
     .help = "Cells past the edge, by name, each with the cells that it touches."},
    {"links", KEY_TEXT, .help = "Lines to add, such as a1-d1-d4."},
    {"lines", KEY_FLAG, .help = "Draw the lines between points or holes."},
    {"shading", KEY_TEXT, .help = "How the cells are tinted.",
     .choices = "plain rings chequered tips"},
    {"regions", KEY_NAMED,
     .help = "Named sets of cells: names such as a1, or centre, rim, corners, top, ring(2)..."},
    {"marks", KEY_NAMED,
     .help = "The regions that show, each with an emblem, or none, tint, dot, ring, arc, outline, "
             "hollow, corner-dots or edge."},
    {"stars", KEY_FLAG, .help = "Mark the star points of Go."},
    {"snug", KEY_FLAG, .help = "The pieces never move, so they may nearly touch."},
    {0}};

static const Key piece_keys[] = {
    {"side", KEY_TEXT, .help = "Who owns it. Left out, nobody does."},
    {"name", KEY_TEXT, .help = "What one is called."},
    {"plural", KEY_TEXT, .help = "What several are called, if that is irregular."},
    {"count", KEY_TEXT,
     .help = "How many there are; or 'start' for as many as begin on the board, 'half' of the "
             "cells, or 'rest'."},
    {"emblem", KEY_TEXT, .help = "One that 'boardpress list emblems' shows."},
    {"colour", KEY_TEXT, .help = "Its own colour, in place of its side's.", .choices = COLOUR_SETS},
    {"form", KEY_TEXT, .help = "Its outline.", .choices = "round square ring tile"},
    {"small", KEY_FLAG, .help = "It is drawn smaller than the others."},
    {"hollow", KEY_FLAG, .help = "It has a hole in its middle."},
    {"forbidden", KEY_TEXT,
     .help = "Where moves are not checked: the cells where it may not stand."},
    {"back", KEY_TEXT, .help = "The code of the piece on a fold-over counter's other face."},
    {"letter", KEY_TEXT, .help = "Its letter in OpenTafl's positions."},
    {0}};

static const Key match_keys[] = {{"target", KEY_NUMBER, .help = "The points that win a match."},
                                 {"lead", KEY_NUMBER, .help = "How far ahead the winner must be."},
                                 {"scores", KEY_NAMED, .help = "What each kind of win is worth."},
                                 {0}};

static const Key base_keys[] = {
    {"game", KEY_TEXT, .help = "A game's id, or a template in this folder."},
    {"variant", KEY_TEXT, .help = "One of that game's variants."},
    {0}};

const Key template_keys[] = {
    {"format", KEY_NUMBER, .help = "The version of this file's format, which is 1.", .fixed = true},
    {"extends", KEY_TEXT_OR_MAP, .help = "A game from which this one states only what differs.",
     .keys = base_keys, .fixed = true},
    {"name", KEY_TEXT, .help = "Printed on the board and the rules."},
    {"subtitle", KEY_TEXT, .help = "Printed under the name."},
    {"summary", KEY_TEXT, .help = "The game in a sentence, at the head of the rules."},
    {"origin", KEY_TEXT, .help = "Who made it, where and when."},
    {"aliases", KEY_LIST, .help = "Other ids for it.", .fixed = true},
    {"text", KEY_TEXT, .help = "The rules text. By default, NAME.md beside NAME.yaml.",
     .fixed = true},
    {"chapter", KEY_TEXT, .help = "Its chapter in a book.", .fixed = true},
    {"board", KEY_MAP, .help = "The board.", .keys = board_keys},
    {"sides", KEY_LIST, .help = "The players, in turn order."},
    {"colours", KEY_NAMED, .help = "Each side's colour.", .choices = COLOUR_SETS},
    {"pieces", KEY_NAMED, .help = "The pieces, by the codes that positions use.",
     .keys = piece_keys},
    {"rules", KEY_RULES,
     .help = "A family of rules, so that every move is checked. With none, only the pieces are."},
    {"start", KEY_TEXT,
     .help = "The starting position: each code, a colon, and its cells or regions."},
    {"match", KEY_MAP, .help = "A score track for the kit.", .keys = match_keys},
    {"diagrams", KEY_DIAGRAMS,
     .help = "Positions by name, for the rules text and 'boardpress diagram'. With 'find', any "
             "game that ends in the win will do."},
    {"players", KEY_CHANGES, .help = "By number, what differs for other numbers of players."},
    {"variants", KEY_CHANGES, .help = "By name, what differs in each variant.", .fixed = true},
    {"languages", KEY_OTHER, .help = "By code, its printed names in other languages.",
     .fixed = true},
    {0}};

static const Key theme_colour_keys[] = {
    {"ink", KEY_COLOUR, .help = "Text."},
    {"faint", KEY_COLOUR, .help = "Small print and guides."},
    {"accent", KEY_COLOUR, .help = "Titles and ornaments."},
    {"light-cell", KEY_COLOUR, .help = "Light cells, or none."},
    {"dark-cell", KEY_COLOUR, .help = "Dark cells, or none."},
    {"line", KEY_COLOUR, .help = "The board's lines."},
    {"marked-cell", KEY_COLOUR, .help = "Special cells, or none."},
    {"marked-emblem", KEY_COLOUR, .help = "The emblems on those."},
    {"mark", KEY_COLOUR, .help = "Arrows and marks in diagrams."},
    {"cut", KEY_COLOUR, .help = "Cutting lines. Giving it makes this a theme for a cutter."},
    {0}};

static const Key piece_set_keys[] = {
    {"fill", KEY_COLOUR, .help = "A piece's face, or none."},
    {"edge", KEY_COLOUR, .help = "Its outline."},
    {"trim", KEY_COLOUR, .help = "The ornament of its rim."},
    {"emblem", KEY_COLOUR, .help = "Its emblem."},
    {"rim", KEY_TEXT, .help = "plain, band, or a number of notches."},
    {0}};

const Key theme_keys[] = {
    {"format", KEY_NUMBER, .help = "The version of this file's format, which is 1."},
    {"summary", KEY_TEXT, .help = "What 'boardpress list themes' says of it."},
    {"base", KEY_TEXT, .help = "The theme from which it states what differs.",
     .choices = "classic laser mono outline"},
    {"colours", KEY_MAP, .help = "Each as \"#rrggbb\".", .keys = theme_colour_keys},
    {"dark-cells", KEY_TEXT, .help = "How dark cells are drawn.",
     .choices = "filled hatched outlined dotted"},
    {"pieces", KEY_NAMED, .help = "Sets of colours for pieces, by name.", .keys = piece_set_keys},
    {0}};
