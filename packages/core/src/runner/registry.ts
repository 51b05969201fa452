import type { Model } from "../contract/model.ts";
import { API_VERSION, type Plugin } from "../contract/plugin.ts";
import { SpotkickError } from "../errors.ts";

/** A model, and the plugin that provides it. */
export interface RegisteredModel {
  model: Model;
  plugin: Plugin;
}

/** Everything that a list of plugins provides. `problems` explains whatever was rejected. */
export interface Registry {
  plugins: Plugin[];
  models: RegisteredModel[];
  rules: { id: string }[];
  pressures: { id: string }[];
  problems: string[];
}

const OPTION_TYPES = ["number", "integer", "boolean", "string", "numbers", "strings"];

function pluginFault(plugin: Plugin): string | undefined {
  if (typeof plugin?.name !== "string" || typeof plugin.version !== "string") {
    return "it must be an object with a name, a version and an apiVersion";
  }
  if (plugin.apiVersion !== API_VERSION) {
    return `it has API version ${plugin.apiVersion}, and this spotkick needs ${API_VERSION}`;
  }
  const kinds = ["models", "rules", "pressures", "tasks"] as const;
  const stray = kinds.find((kind) => plugin[kind] && !Array.isArray(plugin[kind]));
  return stray && `its ${stray} must be an array`;
}

function modelFault(model: Model): string | undefined {
  if (!/^[a-z0-9][a-z0-9-]*$/.test(model.id)) {
    return "its id may have only lower-case letters, digits and hyphens";
  }
  const methods = ["fit", "posterior", "predict"] as const;
  const missing = methods.find((method) => typeof model[method] !== "function");
  if (missing) return `it has no ${missing} method`;
  const lists = ["needs", "sees", "outcomeCovariates"] as const;
  const stray = lists.find(
    (key) => !["undefined", "function"].includes(typeof model[key]) && !Array.isArray(model[key]),
  );
  if (stray) return `its ${stray} must be an array of names`;
  const untyped = Object.entries(model.options ?? {}).find(
    ([, option]) => !OPTION_TYPES.includes(option?.type),
  );
  return (
    untyped && `the type of its option ${untyped[0]} must be one of ${OPTION_TYPES.join(", ")}`
  );
}

/**
 * Checks the plugins and collects what they provide. If two use the same id, the first keeps it.
 */
export function register(plugins: readonly Plugin[]): Registry {
  const registry: Registry = { plugins: [], models: [], rules: [], pressures: [], problems: [] };
  const owners = new Map<string, string>();

  function admits(plugin: Plugin, kind: string, id: unknown, fault: () => string | undefined) {
    const owner = owners.get(`${kind} ${id}`);
    const reason =
      typeof id !== "string"
        ? "it has no id"
        : owner
          ? `the plugin ${owner} already uses that id`
          : fault();
    if (reason)
      registry.problems.push(`Plugin ${plugin.name}: ${kind} ${id} is left out: ${reason}.`);
    else owners.set(`${kind} ${id}`, plugin.name);
    return !reason;
  }

  for (const plugin of plugins) {
    const fault = pluginFault(plugin);
    if (fault) {
      registry.problems.push(`Plugin ${plugin?.name ?? "without a name"} is left out: ${fault}.`);
      continue;
    }
    registry.plugins.push(plugin);
    for (const model of plugin.models ?? []) {
      if (admits(plugin, "model", model?.id, () => modelFault(model))) {
        registry.models.push({ model, plugin });
      }
    }
    for (const [kind, list] of [
      ["rule", "rules"],
      ["pressure model", "pressures"],
    ] as const) {
      for (const entry of plugin[list] ?? []) {
        if (admits(plugin, kind, entry?.id, () => undefined)) registry[list].push(entry);
      }
    }
  }
  return registry;
}

export function findModel({ models }: Registry, id: string): RegisteredModel {
  const found = models.find(({ model }) => model.id === id);
  if (found) return found;
  const ids = models.map(({ model }) => model.id).join(", ");
  throw new SpotkickError(
    "usage",
    `There is no model "${id}". Choose from ${ids}, or load the plugin that has it.`,
  );
}
