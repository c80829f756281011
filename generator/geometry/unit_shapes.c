/* Triangles, the eight semi-regular tilings and the Cairo pentagons. A comment such as 3.4.6.4
 * lists the polygons that meet at each corner. */
#include "geometry/unit.h"

#define ROOT_3 1.7320508075688772935
#define ROOT_7 2.6457513110645905905

#define SHAPE(shape_name, two_sizes, ...)                                                          \
    {                                                                                              \
        .name = (shape_name), .form = CELLS_OF_UNIT, .takes_two_sizes = (two_sizes),               \
        .rows_from_top = true, .names_in_cells = true, .unit = &(const Unit){__VA_ARGS__},         \
    }

/* The two usual lattices, given the distance between repeats, the margin and the seeds. */
#define SIXFOLD(name, repeat, reach, ...)                                                          \
    SHAPE(name, false, 6, repeat, {(repeat) / 2.0, (repeat)*ROOT_3 / 2}, .margin = {reach, reach}, \
          __VA_ARGS__)
#define FOURFOLD(name, repeat, reach, ...)                                                         \
    SHAPE(name, true, 4, repeat, {0, repeat}, .margin = {reach, reach}, __VA_ARGS__)
#define SEED(x, y) .seed_count = 1, .seeds = {{x, y}}

/* Twice the smallest unit, so that the tiling stands upright. */
#define SNUB_SQUARE_SEEDS                                                                          \
    .seed_count = 2,                                                                               \
    .seeds = {{(ROOT_3 - 1) / 4, (ROOT_3 + 1) / 4}, {-(ROOT_3 + 3) / 4, -(ROOT_3 + 1) / 4}}

const BoardShape unit_shapes[] = {
    SIXFOLD("triangular", 1, 1, SEED(0, 0)),
    /* 3.6.3.6 */
    SIXFOLD("trihexagonal", 2, 0.4, SEED(1, 0)),
    /* 3.4.6.4 */
    SIXFOLD("rhombitrihexagonal", 1 + ROOT_3, 0.7, SEED(ROOT_3 / 2, 0.5)),
    /* 3.12.12 */
    SIXFOLD("truncated-hexagonal", 2 + ROOT_3, 0.4, SEED(1 + ROOT_3 / 2, 0.5)),
    /* 4.6.12 */
    SIXFOLD("truncated-trihexagonal", 3 + ROOT_3, 0.7, .seed_count = 2,
            .seeds = {{1 + ROOT_3 / 2, 0.5}, {1 + ROOT_3 / 2, -0.5}}),
    /* 3.3.3.3.6 */
    SIXFOLD("snub-hexagonal", ROOT_7, 0.7, SEED(2.5 / ROOT_7, -ROOT_3 / 2 / ROOT_7)),
    /* 4.8.8 */
    FOURFOLD("truncated-square", 1 + G_SQRT2, 0, SEED((1 + G_SQRT2) / 2, 0.5)),
    /* 3.3.4.3.4, and its dual */
    FOURFOLD("snub-square", 1 + ROOT_3, 0.15, SNUB_SQUARE_SEEDS),
    FOURFOLD("cairo", 1 + ROOT_3, 0.3, SNUB_SQUARE_SEEDS, .dual = true),
    /* 3.3.3.4.4 */
    SHAPE("elongated-triangular", true, 2, 1, {0.5, 1 + ROOT_3 / 2}, SEED(0.5, 0.5),
          .margin = {0.5, 0}),
    {0},
};
