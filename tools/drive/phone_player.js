// Plays on the phone's page by its controls alone, and taps the felt to hurry each event on.

window.player = {
  taps: 0,
  /** Which control to take is by these in turn, and then by a seeded throw. */
  prefers: ['[data-act="confirm"]', '[data-act="start"]', ".hand [data-act]"],

  step() {
    const find = (selector) => [...document.querySelectorAll(selector)];
    const offered = [...this.prefers, "[data-act]"].map(find).find((some) => some.length > 0);
    if (offered) offered[((++this.taps * 7919) % 101) % offered.length].click();
    else document.querySelector(".felt")?.dispatchEvent(new Event("pointerdown"));
  },

  async playUntil(selectors, seconds = 100) {
    for (const end = Date.now() + 1000 * seconds; Date.now() < end; ) {
      const found = selectors.find((selector) => document.querySelector(selector));
      if (found) return found;
      this.step();
      await new Promise((resume) => setTimeout(resume, 4));
    }
    throw new Error(`never came to ${selectors}, and shows: ${document.body.textContent}`);
  },
};
