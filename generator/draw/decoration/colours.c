/* A decoration's colours in each kind of theme. */
#include "draw/decoration/parts.h"

static Colour either(Colour own, Colour otherwise) { return own ? own : otherwise; }

static BoardColours game_colours(const BoardView *view, const Theme *theme) {
    const Decoration *decoration = view_decoration(view, DECOR_COLOURS);
    return decoration && theme->game_colours ? decoration->colours : (BoardColours){0};
}

Theme decoration_theme(const BoardView *view, const Theme *theme) {
    BoardColours own = game_colours(view, theme);
    Theme result = *theme;
    result.light_cell = either(own.light_cell, theme->light_cell);
    result.dark_cell = either(own.dark_cell, theme->dark_cell);
    result.line = either(own.line, theme->line);
    result.marked_cell = either(own.marked_cell, theme->marked_cell);
    result.marked_emblem = either(own.marked_emblem, theme->marked_emblem);
    result.accent = either(own.ornament, theme->accent);
    return result;
}

Decorator decorator_new(const BoardPen *pen) {
    const Theme *theme = &pen->palette->theme;
    BoardColours own = game_colours(pen->view, theme);
    bool coloured = theme->dark_style == DARK_FILLED;
    Colour light = either(theme->light_cell, COLOUR_WHITE);
    return (Decorator){
        .pen = pen,
        .decoration = pen->view->edition->decoration,
        .board = pen->view->edition->game->board,
        .panel = panel_lay_out(pen->view, pen->cell),
        .ground = either(own.ground, theme->light_cell),
        .tones = {[TONE_LINE] = theme->line,
                  [TONE_ORNAMENT] = either(own.ornament, either(theme->marked_cell, theme->line)),
                  [TONE_TRIM] =
                      coloured ? either(own.trim, either(theme->dark_cell, light)) : light,
                  [TONE_LIGHT] = light},
        .coloured = coloured,
        .outlined = !theme->marked_cell,
    };
}

/* Without tints, a pale shape needs a line round it, and a pale line is drawn fine and dark. */
Ink decorator_ink(const Decorator *decorator, MotifLayer layer, double scale) {
    Ink ink = {decorator->tones[layer.fill], decorator->tones[layer.stroke],
               fmax(layer.width * scale, FINEST_LINE), .round = true};
    if (decorator->coloured)
        return ink;
    if (layer.ground)
        return (Ink){0};
    bool emptied = decorator->outlined && (layer.fill == TONE_ORNAMENT || layer.fill == TONE_LINE);
    bool pale = layer.fill == TONE_TRIM || (decorator->outlined && layer.fill == TONE_LIGHT);
    if (emptied)
        ink.fill = decorator->tones[TONE_LIGHT];
    if (((emptied || pale) && !layer.stroke) || layer.stroke == TONE_TRIM) {
        ink.stroke = decorator->tones[TONE_LINE];
        ink.width = 1.5 * FINEST_LINE;
    }
    return ink;
}
