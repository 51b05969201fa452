const DOUBLE_TAP_MS = 500;

let last = { time: Number.NEGATIVE_INFINITY, x: 0, y: 0 };

/**
 * Ignores the second half of a double tap. It is for a button that goes away when pressed, and so
 * brings the next one under the finger.
 */
export function ignoreDoubleTap(
  { detail, timeStamp: time, screenX: x, screenY: y }: MouseEvent,
  act: () => unknown,
): void {
  const isKey = detail === 0;
  const isRepeat = time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < 24;
  if (!isKey && isRepeat) return;
  last = { time, x, y };
  act();
}
