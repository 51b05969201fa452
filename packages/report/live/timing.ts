/** A second tap this soon after a change of screen was meant for the screen before. */
const DOUBLE_TAP_MS = 350;

export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

/** Returns a function that makes the screen's buttons ignore taps for a moment. */
export function guardAgainstDoubleTaps(screen: HTMLElement): () => void {
  let timer: ReturnType<typeof setTimeout>;
  screen.addEventListener(
    "click",
    (event) => (event.target as Element).closest("[aria-disabled]") && event.stopPropagation(),
    { capture: true },
  );
  return () => {
    for (const button of screen.querySelectorAll("button"))
      button.setAttribute("aria-disabled", "true");
    clearTimeout(timer);
    timer = setTimeout(() => {
      for (const button of screen.querySelectorAll("button"))
        button.removeAttribute("aria-disabled");
    }, DOUBLE_TAP_MS);
  };
}
