import type { Parameter } from "@spotkick/core";
import { type Column, type Table, tabulate } from "./table.ts";

const OPTIONAL: Column<Parameter>[] = [
  { key: "lower", label: "2.5%" },
  { key: "upper", label: "97.5%" },
  { key: "mcse", label: "MCSE" },
  { key: "essBulk", label: "Bulk ESS", digits: 0 },
  { key: "essTail", label: "Tail ESS", digits: 0 },
  { key: "rhat", label: "R-hat", digits: 3 },
];

export function parameterTable(parameters: readonly Parameter[]): Table<Parameter> {
  return tabulate(parameters, [
    { key: "name", label: "Parameter" },
    { key: "estimate", label: "Estimate" },
    { key: "sd", label: "SD" },
    ...OPTIONAL.filter(({ key }) => parameters.some((parameter) => key in parameter)),
    parameters.some(({ prior }) => prior) && { key: "prior", label: "Prior" },
  ]);
}
