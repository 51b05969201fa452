import { SpotkickError } from "@spotkick/core";
import { type Records, separatingCovariates } from "@spotkick/core/math";

// Checks for data on which the likelihood has no finite, unique maximum. Each error names the
// cause.

function refuse(cause: string): never {
  throw new SpotkickError("data", cause);
}

export function checkOutcomesVary({ taken, scored }: Records): void {
  const perfect = scored.every((goals, record) => goals === taken[record]);
  if (perfect || scored.every((goals) => goals === 0)) {
    refuse(
      `${perfect ? "Every" : "No"} kick was scored, so maximum likelihood has no finite estimate. Use the model hb-informed.`,
    );
  }
}

export function checkSomeRecordIsMixed({ taken, scored }: Records): void {
  const mixed = scored.some((goals, record) => goals > 0 && goals < taken[record]!);
  if (!mixed && taken.some((kicks) => kicks > 1)) {
    refuse(
      "Every player scored either all of their kicks or none, so this model cannot estimate how much players differ (ν would be 0). Use the model hb-informed.",
    );
  }
}

export function checkNoSeparation(records: Records, names: readonly string[]): void {
  const separating = separatingCovariates(records, names);
  if (separating.length > 0) {
    refuse(
      `The covariate ${separating.join(" with ")} separates goals from failures perfectly, so its coefficient has no finite estimate. Leave it out, or use the model bbbr, whose prior keeps it finite.`,
    );
  }
}
