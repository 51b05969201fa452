import { format } from "node-inspect-extracted";
import { IMPORT, importsOf, isLibrary, LIBRARY_NAMES, type LibraryName } from "./imports.ts";

/** What an example sends to the page: each thing that it prints, and then how it ended. */
export type Message = { printed: string } | { error: string } | { done: true };

const LOADERS: Record<LibraryName, () => Promise<object>> = {
  "@spotkick/core": () => import("@spotkick/core"),
  "@spotkick/core/math": () => import("@spotkick/core/math"),
  "@spotkick/core/testing": () => import("@spotkick/core/testing"),
  "@spotkick/data": () => import("@spotkick/data"),
  "@spotkick/eval": () => import("@spotkick/eval"),
  "@spotkick/models-crossed": () => import("@spotkick/models-crossed"),
  "@spotkick/models-eb": () => import("@spotkick/models-eb"),
  "@spotkick/models-hb": () => import("@spotkick/models-hb"),
  "@spotkick/models-outcomes": () => import("@spotkick/models-outcomes"),
  "@spotkick/report": () => import("@spotkick/report"),
  "@spotkick/report/table": () => import("@spotkick/report/table"),
  "@spotkick/models-formula": () => import("@spotkick/models-formula"),
  "@spotkick/notation": () => import("@spotkick/notation"),
  "@spotkick/scouting": () => import("@spotkick/scouting"),
  "@spotkick/report/scouting": () => import("@spotkick/report/scouting"),
  "@spotkick/shootout": () => import("@spotkick/shootout"),
  linkedom: () => import("linkedom/worker"),
};

const send = (message: Message) => postMessage(message);

const moduleUrl = (source: string) =>
  URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/** A worker has no import map, so each library is handed over by a small module of its own. */
async function standIn(name: string): Promise<[name: string, url: string]> {
  if (!isLibrary(name)) {
    throw new Error(`This page cannot import ${name}. It has ${LIBRARY_NAMES.join(", ")}.`);
  }
  const library = await LOADERS[name]();
  Object.assign(globalThis, { [name]: library });
  const exports = Object.keys(library).map(
    (key) => `const _${key} = globalThis["${name}"].${key}; export { _${key} as ${key} };`,
  );
  return [name, moduleUrl(exports.join("\n"))];
}

for (const method of ["log", "info", "warn", "error", "table"] as const) {
  console[method] = (...values: unknown[]) => send({ printed: format(...values) });
}

/** The line of the example at which an error arose, or from which a library was called. */
function lineOf(error: unknown, url: string): string | undefined {
  const frame = (error as Error | undefined)?.stack?.split(`${url}:`)[1];
  if (frame) return String(Number.parseInt(frame, 10));
  // A syntax error has no stack, but the browser gives its place when it is reported.
  let line: string | undefined;
  const hear = (event: ErrorEvent) => {
    event.preventDefault();
    if (event.filename === url) line = String(event.lineno);
  };
  addEventListener("error", hear, { once: true });
  reportError(error);
  return line;
}

addEventListener("message", async ({ data: source }: MessageEvent<string>) => {
  let url = "";
  try {
    const urls = new Map(await Promise.all(importsOf(source).map(standIn)));
    const linked = source.replace(IMPORT, (_, start, name) => `${start}"${urls.get(name)}"`);
    url = moduleUrl(linked);
    await import(/* @vite-ignore */ url);
    send({ done: true });
  } catch (error) {
    const line = url && lineOf(error, url);
    send({ error: line ? `Line ${line}: ${error}` : String(error) });
  }
});
