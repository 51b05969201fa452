// What the user has entered stays in this browser, so that Back and a reload lose nothing.
import { effectScope, type Ref, ref, watch } from "vue";

const PREFIX = "spotkick site ";

/** False once the browser has refused to keep something. */
export const isKept = ref(true);

const values = new Map<string, { value: Ref; initial: string }>();
/** Outlives any one page's components. */
const scope = effectScope(true);

function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    isKept.value = false;
    return null;
  }
}

function store(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    isKept.value = false;
  }
}

/** An object that every page, and every tab, shares under this name. */
export function kept<T extends object>(name: string, defaults: T): Ref<T> {
  const key = PREFIX + name;
  if (!values.has(key)) {
    const initial = JSON.stringify(defaults);
    const load = () => ({ ...JSON.parse(initial), ...JSON.parse(stored(key) ?? "{}") });
    const value = ref(load());
    const save = (text: string) => store(key, text === initial ? null : text);
    scope.run(() => watch(() => JSON.stringify(value.value), save, { flush: "sync" }));
    addEventListener("storage", (event) => {
      if (event.key === key) value.value = load();
    });
    values.set(key, { value, initial });
  }
  return values.get(key)!.value;
}

export function forgetAll(): void {
  for (const { value, initial } of values.values()) value.value = JSON.parse(initial);
  const keys = isKept.value ? Object.keys(localStorage) : [];
  for (const key of keys) if (key.startsWith(PREFIX)) store(key, null);
}
