// Plays on the phone's page by its controls alone, and taps the felt to hurry each event on.

window.player = {
  taps: 0,
  /** How many events one tap on the felt skips. They are drawn only if it is 1. */
  hurry: 30,
  /** Which control to take is by these in turn, and then by a seeded throw. */
  prefers: ['[data-act="confirm"]', '[data-act="start"]', ".hand [data-act]"],

  step() {
    const find = (selector) => [...document.querySelectorAll(selector)];
    const offered = [...this.prefers, "[data-act]"].map(find).find((some) => some.length > 0);
    if (offered) offered[((++this.taps * 7919) % 101) % offered.length].click();
    else this.skip();
  },

  skip() {
    const felt = document.querySelector(".felt");
    for (let left = this.hurry; left > 0; left--) felt?.dispatchEvent(new Event("pointerdown"));
  },

  /** The controls that a thumb cannot hit, and the texts that spill over their boxes. */
  async faults() {
    await new Promise(requestAnimationFrame);
    const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const all = (selector) => [...root.querySelectorAll(selector)];
    const unreachable = all(".card, .tool, .controls button, [data-act]").filter((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const hit = document.elementFromPoint(x + width / 2, y + height / 2);
      return !control.closest(".body") && (Math.min(width, height) < 24 || !control.contains(hit));
    });
    const spilling = all("button:not(.card, .tool), .line, h1, .body, .account").filter(
      (box) => box.scrollWidth > box.clientWidth + 1,
    );
    return [...unreachable, ...spilling].map((one) => `${one.className}: ${one.textContent}`);
  },

  async playUntil(selectors, seconds = 240) {
    for (const end = Date.now() + 1000 * seconds; Date.now() < end; ) {
      const found = selectors.find((selector) => document.querySelector(selector));
      if (found) return found;
      this.step();
      await new Promise((resume) => setTimeout(resume, 15));
    }
    throw new Error(
      `never came to ${selectors}, and shows: ${document.querySelector("main").textContent}`,
    );
  },
};
