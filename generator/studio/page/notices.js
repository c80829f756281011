// The program's errors and warnings, as the page shows them.
import { capitalise, fill, html } from './dom.js';

/** @import {Message} from './types.js' */

/** @param {string} text */
export const sentence = (text) => capitalise(text) + (/[.?!]$/.test(text) ? '' : '.');

/** A place for messages, which a screen reader announces. */
export function noticeList() {
  const element = html('div', { class: 'notices', role: 'status' });
  const show = (/** @type {Message[]} */ messages) =>
    void fill(
      element,
      ...messages.map(({ status, text, hint }) =>
        html(
          'p',
          { class: status ? 'error' : 'warning' },
          sentence(text),
          hint && html('small', {}, hint),
        ),
      ),
    );
  return Object.assign(element, { show });
}
