// Builds elements. Strings only ever become text or attribute values, never markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | EventListener>} Attributes */

/**
 * An attribute that is a function listens for the event of that name: `{click: close}`.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function populate(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, '');
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  populate(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  populate(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/**
 * Replaces the children. If one had the focus, the element takes it, so that it is not lost.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement);
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  if (focused && element instanceof HTMLElement && !element.contains(document.activeElement)) {
    element.tabIndex = -1;
    element.focus({ preventScroll: true });
  }
  return element;
}

/**
 * @param {Child} label
 * @param {() => void} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  const element = html('button', { type: 'button', ...attributes }, label);
  element.addEventListener('click', () => element.ariaDisabled === 'true' || action());
  return element;
}

/**
 * Unlike `disabled`, this lets the control keep the focus.
 * @param {HTMLElement} control
 * @param {boolean} usable
 */
export function enable(control, usable) {
  control.ariaDisabled = String(!usable);
}

/**
 * Shows a drawing as an image, in which nothing can run.
 * @param {HTMLImageElement} image
 * @param {string} drawing SVG
 */
export function paint(image, drawing) {
  const address = URL.createObjectURL(new Blob([drawing], { type: 'image/svg+xml' }));
  const release = () => URL.revokeObjectURL(address);
  image.src = address;
  image.decode().then(release, release);
  return image;
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export const section = (title, ...children) =>
  html('section', { class: 'group' }, html('h2', {}, title), ...children);

/**
 * @param {string} title
 * @param {boolean} open
 * @param {Child[]} children
 */
export const drawer = (title, open, ...children) =>
  html('details', { class: 'group', open }, html('summary', {}, title), ...children);

/** @param {Child[]} children */
export const row = (...children) => html('div', { class: 'row' }, ...children);

/** @param {string} text */
export const capitalise = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
