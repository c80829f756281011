/* What a record file or SGF adds to a diagram's description. */
#include "base/words.h"
#include "check/checked_private.h"
#include "notation/sgf_game.h"

static bool same_record(RecordChoice a, RecordChoice b) {
    return g_strcmp0(a.path.text, b.path.text) == 0 && g_strcmp0(a.game.text, b.game.text) == 0;
}

bool checked_read_record(Checked *checked, const Checked *before, Report *report) {
    Description *description = &checked->description;
    RecordChoice record = description->record;
    if (!record.path.text && record.game.text) {
        report_error(report, record.game.span, "'record-game' needs a 'record' to choose from");
        return false;
    }
    if (record.path.text && description->question.moves.text) {
        report_error(report, record.path.span, "'record' and 'moves' both give the moves");
        report_hint(report, "Keep one of them.");
        return false;
    }
    /* A block that names the same record as the one before continues in it. */
    if (!record.path.text || (before && same_record(record, before->description.record)))
        return true;
    Phrase size = {0};
    description->question.moves = record_file_moves(
        record, (const char *const *)checked->edition->game->sides, &size, report);
    if (!description->game.size.text)
        description->game.size = size;
    return description->question.moves.text != NULL;
}

/* Checks that the record's first move is by `turn`. If that is NO_SIDE, it must be by the side in
 * `stated` (the `first` or `turn` option), which is filled in from the record if it is absent. */
static bool apply_first_mover(const Game *game, const Sgf *sgf, int turn, Phrase *stated, int usual,
                              Report *report) {
    Span span;
    int side = sgf_first_mover(game, sgf, &span);
    if (side == NO_SIDE)
        return true;
    if (turn == NO_SIDE && stated->text)
        turn = words_find(stated->text, (const char *const *)game->sides);
    else if (turn == NO_SIDE && side != usual)
        *stated = (Phrase){game->sides[side], span};
    if (turn >= 0 && turn != side)
        report_add(report, STATUS_ILLEGAL, span, "move 1: it is not %s turn [turn]",
                   game->words[side].owning);
    return turn < 0 || turn == side;
}

static bool apply_sgf_start(Checked *checked, const Sgf *sgf, int turn, Report *report) {
    const Game *game = checked->edition->game;
    WrittenQuestion *question = &checked->description.question;
    if (!sgf)
        return true;
    if (!sgf_suits_game(game, sgf, report))
        return false;
    bool from_start = turn == NO_SIDE && !question->position.text && !question->proof.text;
    if (sgf->setup->len > 0 && !from_start) {
        report_error(report,
                     phrase_locate(sgf->phrase, g_array_index(sgf->setup, SgfStone, 0).value),
                     "this record sets up stones of its own, so it cannot be a proof or go on from "
                     "another position");
        return false;
    }
    bool opens = sgf == checked->sgf.proof || (from_start && sgf->setup->len == 0);
    return apply_first_mover(game, sgf, turn,
                             opens ? &checked->description.game.first : &question->turn,
                             opens ? game->first : NO_SIDE, report);
}

static bool parse(Phrase moves, Sgf **sgf, Report *report) {
    return !moves.text || !sgf_begins(moves.text) || (*sgf = sgf_read(moves, report));
}

static bool choose_edition(GameCache *cache, Checked *checked, Report *report) {
    checked->edition =
        game_cache_edition(cache, checked->template, checked->description.game, report);
    return checked->edition != NULL;
}

bool checked_read_sgf(GameCache *cache, Checked *checked, const Checked *before, Report *report) {
    Description *description = &checked->description;
    QuestionSgf *sgf = &checked->sgf;
    if (!parse(description->question.proof, &sgf->proof, report) ||
        !parse(description->question.moves, &sgf->moves, report))
        return false;
    const Sgf *const both[] = {sgf->proof, sgf->moves};
    for (int i = 0; i < 2 && !before && !description->game.size.text; i++) {
        if (both[i])
            description->game.size = sgf_size(both[i]);
    }
    return choose_edition(cache, checked, report) &&
           apply_sgf_start(checked, sgf->proof, NO_SIDE, report) &&
           apply_sgf_start(checked, sgf->moves, before ? before->finding->position->turn : NO_SIDE,
                           report) &&
           choose_edition(cache, checked, report);
}
