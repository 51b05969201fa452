import { columnsFor, describeOption, type RegisteredModel } from "@spotkick/core";
import { tabulate } from "@spotkick/report/table";
import type { Run } from "../program/spec.ts";
import type { Session } from "../session/session.ts";

function describe({ model, plugin }: RegisteredModel, { runner }: Session) {
  const defaults = runner.options(model.id);
  return {
    model: model.id,
    description: model.description ?? "",
    needs: columnsFor(model.needs, defaults),
    usesOutcome: columnsFor(model.outcomeCovariates, defaults).length > 0,
    plugin: plugin.name,
    version: plugin.version,
    options: Object.entries(model.options ?? {}).map(([name, option]) => ({
      name,
      accepts: describeOption(option),
      default: option.default ?? null,
      description: option.description ?? "",
    })),
  };
}

export const run: Run<object> = async ([id], _, session) => {
  const { runner } = session;
  if (id !== undefined) {
    const model = describe(runner.model(id), session);
    const options = tabulate(model.options, [
      { key: "name", label: "Option" },
      { key: "default", label: "Default", value: (option) => String(option.default ?? "") },
      { key: "accepts", label: "Accepts" },
      { key: "description", label: "Meaning" },
    ]);
    return {
      json: model,
      sections: [
        `${model.model} (${model.plugin} ${model.version}). ${model.description}`,
        model.options.length > 0 ? options : "This model has no options.",
        model.options.length > 0 && `Set an option with --set ${model.model}.OPTION=VALUE.`,
      ],
      csv: options,
    };
  }

  const models = runner.models.map((entry) => describe(entry, session));
  return {
    json: { models },
    sections: [
      tabulate(models, [
        {
          key: "model",
          label: "Model",
          text: ({ model, usesOutcome }) => (usesOutcome ? `${model} †` : model),
        },
        { key: "needs", label: "Needs", value: ({ needs }) => needs.join(", ") },
        { key: "description", label: "What it is" },
        { key: "usesOutcome", only: "csv" },
        { key: "plugin", only: "csv" },
        { key: "version", only: "csv" },
      ]),
      "† This model's predictors depend on the outcomes that it predicts, so its leave-one-out score (LOOIC) looks better than it should.",
    ],
  };
};
