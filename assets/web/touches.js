// Tells the host that somebody is using this phone, so that a kiosk does not clear the table.

const EVERY_MS = 3000;

/** @param {import("./addons.js").Page} page */
export function touches(page) {
  let told = -EVERY_MS;
  document.addEventListener("pointerdown", (event) => {
    if (event.timeStamp - told >= EVERY_MS && page.send({ type: "touched" }))
      told = event.timeStamp;
  });
}
