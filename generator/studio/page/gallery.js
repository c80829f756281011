// The gallery: every game and plain board, under its family.
import { addressOf, Choices } from './choices.js';
import { commandLine } from './command.js';
import { button, counted, fill, html } from './dom.js';
import { among, checkField, tabsField, textField } from './fields.js';
import { gameViews } from './game.js';
import { noticeList } from './notices.js';
import { carryTicks } from './ticks.js';

/** @import {Entry, ViewContext} from './types.js' */

/** @param {string} text */
const fold = (text) =>
  text
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

/**
 * @param {Entry} entry
 * @param {Choices} choices
 */
function matches(entry, choices) {
  const { id, name, subtitle, summary, origin, board, family, aliases, variants } = entry;
  const about = fold(
    [id, name, subtitle, summary, origin, board, family, aliases, variants].join(),
  );
  const words = fold(choices.get('search')).split(/\s+/);
  return (
    ['', family].includes(choices.get('family')) && words.every((word) => about.includes(word))
  );
}

/**
 * @param {Entry} entry
 * @param {Choices} choices
 */
function card(entry, choices) {
  const game = new URLSearchParams({ game: entry.id });
  const drawing = `/make/diagram?${game}&format=svg&to-move=no&caption=`;
  const first = addressOf(gameViews(entry)[0][0], game);
  const tick = checkField(choices, among('game', entry.id), 'In the book');
  tick.input.ariaLabel = `In the book: ${entry.name}`;
  return html(
    'article',
    { class: 'card' },
    html('h3', {}, html('a', { href: first }, entry.name)),
    html(
      'a',
      { class: 'thumbnail', href: first, tabindex: -1, 'aria-hidden': 'true' },
      html('img', { loading: 'lazy', alt: '', src: drawing }),
    ),
    html('p', { class: 'subtitle' }, entry.subtitle ?? entry.board),
    html('p', { class: 'summary' }, entry.summary),
    html(
      'footer',
      {},
      ...gameViews(entry).map(([view, label]) =>
        html('a', { href: addressOf(view, game), 'aria-label': `${label}: ${entry.name}` }, label),
      ),
      tick,
    ),
  );
}

/** @param {Choices} choices */
function bookBar(choices) {
  const count = html('span', { role: 'status' });
  const link = html('a', { class: 'button' }, 'Make the book');
  const clear = button('Untick all', () => choices.edit((params) => params.delete('game')), {
    class: 'plain',
  });
  const bar = html('div', { class: 'book-bar' }, count, link, clear);
  choices.watch(() => {
    const ticks = choices.pick(['game']);
    bar.hidden = ticks.size === 0;
    link.href = addressOf('book', ticks);
    fill(count, `${counted(ticks.size, 'game')} ticked`);
  });
  return bar;
}

/** @param {ViewContext} context */
export function openGallery(context) {
  const { games, messages } = context.catalogue;
  const choices = new Choices('', context);
  const families = [...new Set(games.map((entry) => entry.family))];
  const sections = families.map((family) => {
    const entries = games.filter((entry) => entry.family === family);
    const cards = entries.map((entry) => card(entry, choices));
    const section = html('section', { class: 'family' }, html('h2', {}, family), ...cards);
    choices.watch(() => {
      entries.forEach((entry, i) => (cards[i].hidden = !matches(entry, choices)));
      section.hidden = cards.every((one) => one.hidden);
    });
    return section;
  });
  const nothing = html('p', { class: 'empty', role: 'status' });
  const showAll = () =>
    choices.edit((params) => (params.delete('search'), params.delete('family')));
  choices.watch(() => {
    if (sections.some((section) => !section.hidden)) fill(nothing);
    else fill(nothing, 'No game fits that. ', button('Show them all', showAll, { class: 'plain' }));
  });
  carryTicks(choices);

  const notices = noticeList();
  notices.show(messages);
  const command = commandLine(context.catalogue);
  command.show('list', new URLSearchParams());
  return html(
    'div',
    { class: 'gallery' },
    html(
      'header',
      {},
      html('h1', {}, 'Choose a Game'),
      html('p', { class: 'summary' }, 'Read its rules, print it at true size, or draw a position.'),
      html('hr'),
      textField(choices, 'search', 'Search', {
        type: 'search',
        placeholder: 'A name, a place, a shape…',
      }),
      tabsField(choices, 'family', 'Family', [
        ['', 'All'],
        ...families.map((family) => /** @type {[string, string]} */ ([family, family])),
      ]),
      notices,
    ),
    ...sections,
    nothing,
    command,
    bookBar(choices),
  );
}
