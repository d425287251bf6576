// The browser's storage, which a private window or a scanner's own browser may refuse.

/** @param {string} name @returns {any} */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`matador.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`matador.${name}`, JSON.stringify(value));
  } catch {
    // The seat is also in the address, and the rest lasts until the page is closed.
  }
}
