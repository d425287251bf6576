// Elements are described afresh for each redraw, and `patch` carries the differences over, so
// that focus, scrolling and a card in mid-drag survive. Strings only ever become text.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly Leaf[])[]} Child */

/**
 * @typedef {object} Description
 * @property {string | undefined} identity Its key, or else its first class.
 * @property {Record<string, string>} given Its attributes.
 * @property {Record<string, unknown>} events
 * @property {string} style
 */

/** @type {WeakMap<Node, Description>} */
const described = new WeakMap();

/**
 * `onclick` and the like are handlers, `key` keeps an element's identity, and `style` is an object.
 * @template {string} Tag
 * @param {Tag} tag
 * @param {Record<string, any> | null} [attributes]
 * @param {...Child} children
 * @returns {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement}
 */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  const { key, style, ...rest } = attributes ?? {};
  const identity = key ?? (rest.class ? rest.class.split(" ", 1)[0] : undefined);
  /** @type {Description} */
  const description = { identity, given: {}, events: {}, style: "" };
  for (const [name, value] of Object.entries(rest)) {
    if (name.startsWith("on")) description.events[name] = value;
    else if (value || value === 0 || value === "") {
      description.given[name] = value === true ? "" : value;
      element.setAttribute(name, description.given[name]);
    }
  }
  if (style) {
    for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
    description.style = element.style.cssText;
  }
  described.set(Object.assign(element, description.events), description);
  element.append(...nodes(children));
  return /** @type {any} */ (element);
}

/**
 * A class attribute from the names whose value is true.
 * @param {string} always
 * @param {Record<string, unknown>} names
 */
export function classes(always, names) {
  return [always, ...Object.keys(names).filter((name) => names[name])].join(" ");
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Make the children of `parent` like these.
 * @param {Element} parent
 * @param {...Child} children
 */
export function patch(parent, ...children) {
  const spare = [...parent.childNodes];
  const wanted = nodes(children).map((fresh) => {
    const at = spare.findIndex((old) => old === fresh || alike(old, fresh));
    return at < 0 ? fresh : update(spare.splice(at, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(3)
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : new Text(String(child))));
}

/** @param {Node} old @param {Node} fresh */
function alike(old, fresh) {
  return (
    old.nodeName === fresh.nodeName &&
    described.get(old)?.identity === described.get(fresh)?.identity
  );
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  const [before, now] = [described.get(old), described.get(fresh)];
  if (old instanceof Text) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  if (old === fresh || !before || !now) return fresh;
  const [kept, model] = /** @type {HTMLElement[]} */ ([old, fresh]);
  for (const name in before.given) if (!(name in now.given)) kept.removeAttribute(name);
  for (const name in now.given) {
    if (now.given[name] !== before.given[name]) kept.setAttribute(name, now.given[name]);
  }
  if (before.style !== now.style) kept.style.cssText = now.style;
  for (const name of Object.keys(before.events)) Object.assign(kept, { [name]: null });
  described.set(Object.assign(kept, now.events), now);
  patch(kept, [...model.childNodes]);
  return kept;
}
