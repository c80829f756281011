// Print: a book of the ticked games.
import { Choices } from './choices.js';
import { drawer, fill, html } from './dom.js';
import { among, checkField } from './fields.js';
import { watchEdition } from './game.js';
import { paperKeys, paperSections, withUsualSize } from './paper.js';
import { printLayout } from './print-layout.js';
import { carryTicks } from './ticks.js';

/** @param {import('./types.js').ViewContext} context */
export function openBook(context) {
  const { games } = context.catalogue;
  const choices = new Choices('book', context);
  carryTicks(choices);
  const paper = paperSections(context.catalogue, choices);
  // The user's usual choices come with an edition, and are the same for any game.
  watchEdition(choices, paper.adapt, () => new URLSearchParams({ game: games[0].id }));
  const contents = html('p', { class: 'summary', role: 'status' });
  choices.watch(() => {
    const ticked = choices.params.getAll('game');
    const names = ticked.map((id) => games.find((game) => game.id === id)?.name ?? id);
    const list = new Intl.ListFormat('en-GB').format(names);
    fill(contents, list ? `${list}.` : 'With none ticked, it has every game.');
  });
  const ticks = games.map((game) => checkField(choices, among('game', game.id), game.name));
  return html(
    'div',
    {},
    html(
      'header',
      { class: 'heading' },
      html('h1', {}, 'The Book'),
      html('p', { class: 'subtitle' }, 'rules and stories, with boards to play on'),
    ),
    ...printLayout(context, choices, {
      command: () => 'book',
      options: () => withUsualSize(choices, choices.pick(['game', ...paperKeys('book')])),
      form: [drawer('Games', false, html('div', { class: 'ticks' }, ...ticks)), ...paper.sections],
      bar: [contents],
    }),
  );
}
