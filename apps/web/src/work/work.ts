// The user's work stays in this browser, so that Back and a reload lose nothing.
import { reactive, ref, shallowReactive, watch } from "vue";
import { freshWork, parseWork, type Work } from "./schema.ts";

const KEY = "spotkick work";
const MOST_UNDONE = 100;

/** False once the browser has refused to keep something. */
export const isKept = ref(true);

/** Uses the browser's storage, which may be blocked or full. */
function ifAllowed<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    isKept.value = false;
    return undefined;
  }
}

/** A copy with none of Vue's proxies, which cannot be sent to a worker. */
export const snapshot = <T>(value: T): T => JSON.parse(JSON.stringify(value));

const stored = () => parseWork(ifAllowed(() => localStorage.getItem(KEY)) ?? "{}") ?? freshWork();

export const work = reactive(stored());

export const isEqual = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

type Parts = Record<string, object>;

/** The changes that can be undone, each with the parts of the work as they were before and after it. */
export const changes = shallowReactive<{ label: string; before: Parts; after: Parts }[]>([]);

/** A line at the foot of the screen, on what has just happened. */
export const notice = ref<{ text: string; canUndo?: boolean }>();

/** Makes a change that can be undone. The label says what was done, as in "Removed Kane". */
export function change(label: string, apply: () => unknown): void {
  const earlier = Object.entries(snapshot(work));
  apply();
  const after: Parts = snapshot(work);
  const changed = earlier.filter(([name, part]) => !isEqual(part, after[name]));
  if (changed.length === 0) return;
  changes.push({ label, before: Object.fromEntries(changed), after });
  if (changes.length > MOST_UNDONE) changes.shift();
  notice.value = undefined;
}

/** Makes a change that removes or replaces something, and shows a notice with an Undo button. */
export function changeWithNotice(label: string, apply: () => unknown): void {
  change(label, apply);
  notice.value = { text: `${label}.`, canUndo: changes.at(-1)?.label === label };
}

export function undo(): void {
  const last = changes.pop();
  if (!last) return;
  let isPartial = false;
  for (const [name, before] of Object.entries(last.before) as [keyof Work, Parts][]) {
    if (Array.isArray(before)) continue;
    // Keep any field that the user edited after the change. Lists are always restored, or a removal could not be undone.
    const after = last.after[name] as Parts;
    for (const [field, now] of Object.entries(snapshot(work[name]))) {
      if (Array.isArray(now) || isEqual(now, after[field])) continue;
      isPartial ||= !isEqual(before[field], after[field]);
      before[field] = now;
    }
  }
  Object.assign(work, last.before);
  notice.value = {
    text: isPartial
      ? `Not fully undone: ${last.label}. What you entered since then is kept.`
      : `Undone: ${last.label}.`,
  };
}

export const clearWork = () =>
  changeWithNotice("Cleared all your work", () => Object.assign(work, freshWork()));

const FRESH = JSON.stringify(freshWork());
/** The work as last stored or received. Writing another tab's work back would clear that tab's Undo. */
let shared: string | undefined;
watch(
  () => JSON.stringify(work),
  (json) => {
    if (json === shared) return;
    shared = json;
    ifAllowed(() =>
      json === FRESH ? localStorage.removeItem(KEY) : localStorage.setItem(KEY, json),
    );
  },
);

// Another tab has changed the work.
addEventListener("storage", ({ key }) => {
  if (key !== KEY) return;
  changes.length = 0;
  Object.assign(work, stored());
  shared = JSON.stringify(work);
});

watch(
  () => work.data.files.map(({ id }) => id).join(),
  (about) => {
    if (work.view.about !== about) work.view = { ...freshWork().view, about };
  },
);
