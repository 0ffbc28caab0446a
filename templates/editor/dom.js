// Finding and making elements.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}.`);
  return found;
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 */
export function all(selector, kind) {
  return [...document.querySelectorAll(selector)].flatMap(found => (found instanceof kind ? [found] : []));
}

/**
 * @param {string} name
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(name, className, ...children) {
  const made = document.createElement(name);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * Messages put markup in backticks.
 * @param {string} message
 */
export function withCode(message) {
  return message.split('`').map((part, index) => (index % 2 ? element('code', '', part) : part));
}

/** @param {import('./answer.js').Problem} problem */
export function sentence({ message, hint }) {
  return hint ? `${message} (${hint}).` : `${message}.`;
}

/** @param {string} svg */
export function svgAddress(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
