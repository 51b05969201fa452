// What has been tapped so far. The browser keeps it, so that a reload loses nothing and tabs agree.
import type { MatchEvent } from "@spotkick/shootout";

export function openLog(id: string, onChangeElsewhere: () => void) {
  const key = `spotkick sheet ${id}`;
  let text = "[]";
  let isKept = true;
  /** Plan, Card or Live. Each of the browser's tabs has its own. */
  let view = null as string | null;

  function orForget(use: () => void): void {
    try {
      if (isKept) use();
    } catch {
      isKept = false;
    }
  }

  /** Takes up what another tab has recorded, and says whether there was any. */
  function refresh(): boolean {
    const before = text;
    orForget(() => {
      text = localStorage.getItem(key) ?? "[]";
    });
    return text !== before;
  }

  function write(events: MatchEvent[]): void {
    text = JSON.stringify(events);
    orForget(() => localStorage.setItem(key, text));
  }

  refresh();
  // Storage that is full or read-only should show before the match, and not at the first kick.
  orForget(() => {
    localStorage.setItem(`${key} trial`, key);
    localStorage.removeItem(`${key} trial`);
    view = sessionStorage.getItem(key);
  });
  for (const change of ["storage", "focus", "pageshow"]) {
    addEventListener(change, () => refresh() && onChangeElsewhere());
  }
  const keepView = (name: string) => orForget(() => sessionStorage.setItem(key, name));
  return {
    view,
    keepView,
    events: (): MatchEvent[] => JSON.parse(text),
    isKept: () => isKept,
    refresh,
    write,
  };
}
