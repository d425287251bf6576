// The window's size. Asking for it in the middle of a redraw would lay the page out twice.

const PHONE = 600;

/** Its width is in rem. */
export const viewport = measure();

addEventListener("resize", () => Object.assign(viewport, measure()));

function measure() {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const small = Math.min(innerWidth, innerHeight) < PHONE;
  return { width: innerWidth / rem, upright: innerHeight > innerWidth, small };
}
