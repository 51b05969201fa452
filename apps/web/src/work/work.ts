// The user's work stays in this browser, so that Back and a reload lose nothing.
import { reactive, ref, shallowReactive, watch } from "vue";
import { freshWork, parseWork, type Work } from "./shape.ts";

const KEY = "spotkick work";
const MOST_UNDONE = 100;

/** False once the browser has refused to keep something. */
export const isKept = ref(true);

/** Uses the browser's storage, which may be blocked or full. */
export function ifAllowed<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    isKept.value = false;
    return undefined;
  }
}

/** A copy with none of Vue's proxies, which cannot be sent to a worker. */
export const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value));

const stored = () => parseWork(ifAllowed(() => localStorage.getItem(KEY)) ?? "{}") ?? freshWork();

export const work = reactive(stored());

/** The changes that can be undone, each with the parts of the work as they were before it. */
export const changes = shallowReactive<{ label: string; before: Partial<Work> }[]>([]);

/** A line at the foot of the screen, on what has just happened. */
export const notice = ref<{ text: string; canUndo?: boolean }>();

/** Makes a change that can be undone. The label says what was done, as in "Removed Kane". */
export function change(label: string, apply: () => unknown): void {
  const earlier = Object.entries(plain(work));
  apply();
  const changed = earlier.filter(
    ([name, part]) => JSON.stringify(part) !== JSON.stringify(work[name as keyof Work]),
  );
  if (changed.length === 0) return;
  if (changes.push({ label, before: Object.fromEntries(changed) }) > MOST_UNDONE) changes.shift();
  notice.value = undefined;
}

/** A change that takes something away, which is announced with an offer to undo it. */
export function discard(label: string, apply: () => unknown): void {
  change(label, apply);
  notice.value = { text: `${label}.`, canUndo: changes.at(-1)?.label === label };
}

export function undo(): void {
  const last = changes.pop();
  if (!last) return;
  Object.assign(work, last.before);
  notice.value = { text: `Undone: ${last.label}.` };
}

export const clearWork = () =>
  discard("Cleared all your work", () => Object.assign(work, freshWork()));

const FRESH = JSON.stringify(freshWork());
watch(
  () => JSON.stringify(work),
  (json) =>
    ifAllowed(() =>
      json === FRESH ? localStorage.removeItem(KEY) : localStorage.setItem(KEY, json),
    ),
);

// Another tab has changed the work.
addEventListener("storage", ({ key }) => {
  if (key !== KEY) return;
  changes.length = 0;
  Object.assign(work, stored());
});

watch(
  () => work.data.files.map(({ id }) => id).join(),
  (about) => {
    if (work.view.about !== about) work.view = { ...freshWork().view, about };
  },
);
