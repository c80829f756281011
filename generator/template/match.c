#include "template/match.h"

Match match_read(const Node *node, Report *report) {
    Match match = {.lead = 1};
    if (!node)
        return match;
    Phrase target = node_required_text(node, "target", "7", report);
    count_read(target, "target", 1, MATCH_MOST_POINTS, &match.target, report);
    match.span = target.span;
    count_read(node_text(node, "lead", report), "lead", 1, MATCH_MOST_POINTS, &match.lead, report);
    const Node *scores = node_expect(node, "scores", NODE_MAP, report);
    if (node_count(scores) > MATCH_MOST_SCORES)
        report_error(report, scores->key.span, "a match can list at most %d scores",
                     MATCH_MOST_SCORES);
    for (guint i = 0; i < MIN(node_count(scores), MATCH_MOST_SCORES); i++) {
        MatchScore *score = &match.scores[match.score_count++];
        score->label = node_at(scores, i)->key.text;
        count_read(node_text(scores, score->label, report), score->label, 0, MATCH_MOST_POINTS,
                   &score->points, report);
    }
    return match;
}

static bool every_side_has_a_piece(const Game *game) {
    unsigned sides = 0;
    for (int i = 0; i < game->piece_count; i++)
        sides |= game->pieces[i].side == NO_SIDE ? 0 : 1U << game->pieces[i].side;
    return sides == (1U << game->side_count) - 1;
}

bool match_adjust(Match *match, const Game *game, const Options *options, Report *report) {
    int errors_before = report_error_count(report);
    options_count(options, OPTION_TARGET, 1, MATCH_MOST_POINTS, &match->target, report);
    options_count(options, OPTION_LEAD, 1, MATCH_MOST_POINTS, &match->lead, report);
    if (report_error_count(report) > errors_before)
        return false;
    if (options_has(options, OPTION_TARGET))
        match->span = options_get(options, OPTION_TARGET).span;
    if (match->target == 0 && options_has(options, OPTION_LEAD)) {
        report_error(report, options_get(options, OPTION_LEAD).span,
                     "this game has no match of its own, so --lead needs --target");
    } else if (match->target > 0 && (game->side_count < 2 || !every_side_has_a_piece(game))) {
        report_error(report, match->span, "a match needs two sides or more, each with a piece");
    }
    return report_error_count(report) == errors_before;
}

int match_track_end(const Match *match) {
    int most = 1;
    for (int i = 0; i < match->score_count; i++)
        most = MAX(most, match->scores[i].points);
    return match_winning_score(match) + most;
}
