// The events recorded so far. They are kept in the browser's storage, so a reload loses nothing and
// all tabs agree.
import type { MatchEvent } from "@spotkick/shootout";

export function openLog(id: string, onChangeElsewhere: () => void) {
  const key = `spotkick sheet ${id}`;
  let text = "[]";
  let isKept = true;
  /** Which of Plan, Card and Live is showing. Each browser tab remembers its own. */
  let view = null as string | null;

  function tryStorage(use: () => void): void {
    try {
      if (isKept) use();
    } catch {
      isKept = false;
    }
  }

  /** Reads the log from storage again. Returns true if another tab has changed it. */
  function refresh(): boolean {
    const before = text;
    tryStorage(() => {
      text = localStorage.getItem(key) ?? "[]";
    });
    return text !== before;
  }

  function write(events: MatchEvent[]): void {
    text = JSON.stringify(events);
    tryStorage(() => localStorage.setItem(key, text));
  }

  refresh();
  // Try a write now, so that the user learns of full or blocked storage before the match.
  tryStorage(() => {
    localStorage.setItem(`${key} trial`, key);
    localStorage.removeItem(`${key} trial`);
    view = sessionStorage.getItem(key);
  });
  for (const change of ["storage", "focus", "pageshow"]) {
    addEventListener(change, () => refresh() && onChangeElsewhere());
  }
  const keepView = (name: string) => tryStorage(() => sessionStorage.setItem(key, name));
  return {
    view,
    keepView,
    events: (): MatchEvent[] => JSON.parse(text),
    isKept: () => isKept,
    refresh,
    write,
  };
}
