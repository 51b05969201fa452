// Looks up rules and pressure models by id, and names the plugin in any error that it causes.
import { isSpotkickError, messageOf, SpotkickError } from "@spotkick/core";

type Kind = "rule" | "pressure model";

export function brokenPlugin(kind: Kind, id: string, fault: string, cause?: unknown) {
  return new SpotkickError("plugin", `The ${kind} ${id} is broken: ${fault}`, { cause });
}

/** Wraps an error thrown by a plugin's code in one that names the plugin. */
export function pluginError(kind: Kind, id: string, error: unknown): unknown {
  return isSpotkickError(error) ? error : brokenPlugin(kind, id, messageOf(error), error);
}

/**
 * Finds the rule or pressure model typed as `id` or `id:settings`. A known id may include its
 * default settings, as `m-n:5,4` does.
 */
export function findById<T extends { id: string; configure?(settings: string): T }>(
  kind: Kind,
  typed: string,
  known: readonly { id: string }[],
  alternative = "",
): T {
  const [name = "", settings] = typed.trim().split(/:(.*)/s);
  const named = (id: string) =>
    known.find((entry) => entry.id.split(":")[0] === id) as T | undefined;
  const found = named(name) ?? named(name.toLowerCase());
  if (!found) {
    const ids = known.map(({ id }) => id).join(", ");
    throw new SpotkickError(
      "usage",
      `There is no ${kind} "${name}". Choose from ${ids}${alternative}.`,
    );
  }
  if (settings === undefined) return found;
  if (!found.configure) {
    throw new SpotkickError("usage", `The ${kind} ${name} has no settings. Drop ":${settings}".`);
  }
  try {
    const configured = found.configure(settings);
    if (typeof configured?.id !== "string")
      throw new Error("its configure function must return an object with an id.");
    return configured;
  } catch (error) {
    throw pluginError(kind, found.id, error);
  }
}
