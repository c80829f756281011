// The board with its tools: turns clicks into moves, pieces and marks.
import { clickableBoard } from './board.js';
import { button, counted, enable, fill, html, paint } from './dom.js';
import { sentence } from './notices.js';
import {
  beginPicking,
  finishedMoves,
  nextCells,
  pickLast,
  pickNext,
  remainingMoves,
} from './picking.js';
import { LatestRequest } from './server.js';
import { PUT, putPiece, toggleArrow, toggleMark, toolbox, currentTool } from './tools.js';
import { whyNot } from './why-not.js';

/** @import {Draft} from './draft.js' */
/** @import {Edition, Move, Position} from './types.js' */

const SHORT_LIST = 12;
const LONG_LIST = 400;

export class Editor {
  #picking = beginPicking([]);
  #board = clickableBoard({
    choose: (cell) => this.draft.act((shown) => this.#choose(shown, cell)),
    erase: (cell) => this.draft.act((shown) => putPiece(this.draft, shown, cell, null)),
    cancel: () => this.#startAgain(),
  });
  #tools = html('div', { class: 'tools' });
  #prompt = html('p', { class: 'prompt', role: 'status' });
  #offers = html('div', { class: 'offers', role: 'group', 'aria-label': 'Moves to choose from' });
  #count = html('summary');
  #all = html('div', { class: 'offers' });

  /** Every legal move, as a list to choose from. */
  list = html('details', { class: 'legal', toggle: () => this.#listAll() }, this.#count, this.#all);

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    this.latest = new LatestRequest(draft.signal);
    const undo = button('Undo', () => draft.undo(), { 'aria-keyshortcuts': 'Control+Z' });
    const redo = button('Redo', () => draft.redo(), { 'aria-keyshortcuts': 'Control+Shift+Z' });
    this.element = html(
      'div',
      { class: 'editor' },
      this.#tools,
      this.#board,
      html(
        'div',
        { class: 'cue' },
        html('div', {}, this.#prompt, this.#offers),
        html('div', { class: 'buttons' }, undo, redo),
      ),
    );
    /** @type {[Edition | null, Position | null]} */
    let [edition, shown] = [null, null];
    draft.listen(() => {
      enable(undo, draft.past.length > 0);
      enable(redo, draft.future.length > 0);
      this.element.ariaBusy = String(draft.busy);
      this.#board.classList.toggle('stale', !draft.current);
      if (draft.busy || !draft.edition) return;
      if (draft.edition !== edition) fill(this.#tools, toolbox(draft, draft.edition));
      if (draft.shown && draft.shown !== shown) this.#board.show(draft.shown, draft.edition);
      ({ edition, shown } = draft);
      this.#startAgain();
      this.#listAll();
    });
    draft.watchPart(
      () => draft.pick(['tool']),
      () => this.#startAgain(),
    );
  }

  #legalMoves() {
    return (this.draft.current && this.draft.shown?.moves) || [];
  }

  #startAgain() {
    this.#show(beginPicking(currentTool(this.draft) === 'play' ? this.#legalMoves() : []));
  }

  /**
   * @param {Position} shown
   * @param {string} cell
   */
  #choose(shown, cell) {
    const tool = currentTool(this.draft);
    const [from] = this.#picking.picked;
    if (tool === 'play') this.#chooseMove(shown, cell);
    else if (tool === 'erase') putPiece(this.draft, shown, cell, null);
    else if (tool.startsWith(PUT)) putPiece(this.draft, shown, cell, tool.slice(PUT.length));
    else if (tool !== 'arrow') toggleMark(this.draft, tool, cell);
    else if (!from) this.#show({ picked: [cell], ways: [] });
    else if (from === cell) this.#startAgain();
    else toggleArrow(this.draft, `${from}-${cell}`);
  }

  /**
   * @param {Position} shown
   * @param {string} cell
   */
  #chooseMove(shown, cell) {
    const { picked } = this.#picking;
    const onward = pickNext(this.#picking, cell);
    if (!onward && picked.at(-1) === cell) {
      // A second click on the last cell ends a move that could have gone on.
      const [only, ...others] = finishedMoves(this.#picking);
      if (only && others.length === 0) this.draft.play(shown, only.text, only.side);
      else this.#startAgain();
      return;
    }
    const next =
      onward ?? pickNext(beginPicking(shown.moves), cell) ?? pickLast(this.#picking, cell);
    const [move, ...others] = next ? remainingMoves(next) : [];
    if (!next) void this.#explain(shown, [...picked, cell]);
    else if (others.length > 0 || finishedMoves(next).length === 0) this.#show(next);
    else this.draft.play(shown, move.text, move.side);
  }

  /**
   * @param {Position} shown
   * @param {string[]} cells that do not make a legal move
   */
  async #explain(shown, cells) {
    const [like] = remainingMoves(this.#picking);
    this.#startAgain();
    const reason = like && (await whyNot(this.draft, shown, cells, like, this.latest.begin()));
    if (reason) fill(this.#prompt, sentence(reason));
  }

  /** @param {import('./picking.js').Picking} picking */
  #show(picking) {
    this.latest.stop();
    this.#picking = picking;
    const remaining = remainingMoves(picking);
    const finished = finishedMoves(picking);
    const few = picking.picked.length > 0 && remaining.length <= SHORT_LIST;
    const open = nextCells(picking);
    this.#board.highlight(picking.picked, open);
    fill(this.#offers, ...this.#buttons(few ? remaining : finished));
    fill(this.#prompt, this.#advise(open.size > 0, finished.length > 0));
  }

  /**
   * @param {boolean} canClick
   * @param {boolean} canEnd
   */
  #advise(canClick, canEnd) {
    const tool = currentTool(this.draft);
    const begun = this.#picking.picked.length > 0;
    if (!this.draft.current) return '';
    if (tool === 'erase') return 'Click a piece to take it off.';
    if (tool.startsWith(PUT)) return 'Click a cell to put that piece there.';
    if (tool === 'arrow') return `Click where the arrow ${begun ? 'ends' : 'begins'}.`;
    if (tool !== 'play') return 'Click a cell to mark it, and again to clear it.';
    if (canClick && canEnd) return 'Click a marked cell, or choose:';
    if (canClick) return begun ? 'Click a marked cell to go on.' : 'Click a marked cell to play.';
    return canEnd ? 'Choose the move:' : 'No move can be played here.';
  }

  /** @param {Move[]} moves */
  #buttons(moves) {
    const mixed = moves.some(({ side }) => side !== moves[0].side);
    return moves.slice(0, LONG_LIST).map(({ text, side, piece }) => {
      const play = () =>
        this.draft.busy || this.draft.act((shown) => this.draft.play(shown, text, side));
      const kind = this.draft.edition?.pieces.find(({ code }) => code === piece);
      const offer = button(mixed ? `${text} (${side})` : text, play, { title: kind?.name });
      if (kind) offer.prepend(paint(html('img', { alt: '' }), kind.picture));
      return offer;
    });
  }

  #listAll() {
    const moves = this.#legalMoves();
    const cut = moves.length > LONG_LIST || this.draft.shown?.more_moves;
    this.list.hidden = moves.length === 0;
    fill(this.#count, this.draft.shown?.more_moves && 'Over ', counted(moves.length, 'legal move'));
    fill(
      this.#all,
      ...(this.list.open ? this.#buttons(moves) : []),
      cut && html('p', { class: 'aside' }, 'Any other can be typed under Moves.'),
    );
  }
}
