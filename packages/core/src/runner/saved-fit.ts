import { hashText } from "../data/hash.ts";
import { SpotkickError } from "../errors.ts";
import type { Fit, FitRecord } from "./fit.ts";
import type { Runner } from "./runner.ts";

const FORMAT = "spotkick-fit";
const FORMAT_VERSION = 1;

const TYPED_ARRAYS = {
  Float64Array,
  Float32Array,
  Int32Array,
  Uint32Array,
  Int16Array,
  Uint16Array,
  Int8Array,
  Uint8Array,
};

const spell = (value: number) => (Number.isFinite(value) ? value : String(value));

/** JSON has no typed arrays, NaN, Infinity or Map, so those are written as `{ $type, $value }`. */
function encode(value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) {
    return { $type: "number", $value: spell(value) };
  }
  if (typeof value !== "object" && typeof value !== "function") return value;
  if (value === null) return null;
  if (Array.isArray(value)) return value.map(encode);
  const type = Object.prototype.toString.call(value).slice(8, -1);
  if (Object.hasOwn(TYPED_ARRAYS, type)) {
    return { $type: type, $value: Array.from(value as Float64Array, spell) };
  }
  if (type === "Map") return { $type: type, $value: encode([...(value as Map<unknown, unknown>)]) };
  const prototype = Object.getPrototypeOf(value);
  if (type !== "Object" || (prototype && Object.getPrototypeOf(prototype))) {
    const kind = type === "Object" ? "class instance" : type;
    throw new SpotkickError(
      "plugin",
      `The model's state holds a ${kind}, which cannot be saved. A state may hold only plain objects, arrays, typed arrays, maps, numbers, strings and booleans.`,
    );
  }
  const entries = Object.entries(value).map(([key, item]) => [key, encode(item)]);
  // A user's id may be used as a key and may be "$type", so such an object is escaped.
  return Object.hasOwn(value, "$type")
    ? { $type: "Object", $value: entries }
    : Object.fromEntries(entries);
}

function decode(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(decode);
  const { $type, $value } = value as { $type?: string; $value: [string, unknown][] };
  if ($type === "number") return Number($value);
  if ($type === "Map") return new Map(decode($value) as [unknown, unknown][]);
  if ($type && $type !== "Object") {
    return new TYPED_ARRAYS[$type as "Float64Array"]($value as unknown as number[]);
  }
  const entries = $type ? $value : Object.entries(value);
  return Object.fromEntries(entries.map(([key, item]) => [key, decode(item)]));
}

/** Serialises a fit and its data as versioned JSON text. */
export function saveFit(fit: Fit): string {
  const body = JSON.stringify(encode(fit.record));
  return `{"format":"${FORMAT}","formatVersion":${FORMAT_VERSION},"checksum":${hashText(body)},"fit":${body}}\n`;
}

/** Whether a file is a saved fit, judged from its first hundred characters. */
export function isSavedFit(opening: string): boolean {
  return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(opening);
}

/** Opens what `saveFit` wrote. The runner must have the fit's model. */
export function loadFit(text: string, runner: Runner): Fit {
  const damaged = new SpotkickError(
    "input",
    "The saved fit is cut short or damaged. Copy the file again, or fit the model again.",
  );
  let file: { format?: string; formatVersion: number; checksum: number; fit?: unknown } | null;
  try {
    file = JSON.parse(text);
  } catch {
    throw damaged;
  }
  if (file?.format !== FORMAT)
    throw new SpotkickError("input", "This file is not a fit that spotkick saved.");
  if (file.formatVersion > FORMAT_VERSION) {
    throw new SpotkickError(
      "input",
      `The saved fit has format version ${file.formatVersion}, from a newer spotkick than this one, which reads up to ${FORMAT_VERSION}. Upgrade spotkick.`,
    );
  }
  if (!file.fit || hashText(JSON.stringify(file.fit)) !== file.checksum) throw damaged;
  const record = decode(file.fit) as FitRecord;
  if (runner.models.some(({ model }) => model.id === record.model)) return runner.restore(record);
  const { name } = record.plugin;
  const error = new SpotkickError(
    "usage",
    `This fit was made with the plugin ${name}, which is not loaded.`,
  );
  error.questions = [
    {
      text: "Load it by the same file, folder or package name as when you made the fit, using",
      option: "plugin",
      choices: [],
    },
  ];
  throw error;
}
