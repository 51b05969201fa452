import {
  type CovariateOptions,
  checkCovariatesDiffer,
  covariateColumns,
  type FitResult,
  type Model,
  type Profiles,
  profilesOf,
  regressionOn,
  SpotkickError,
} from "@spotkick/core";
import {
  cholesky,
  collapse,
  invert,
  maximize,
  scalingOf,
  standardize,
  unstandardize,
} from "@spotkick/core/math";
import { fixedPrior } from "./fixed-prior.ts";
import { checkNoSeparation, checkOutcomesVary, checkSomeRecordIsMixed } from "./identifiability.ts";
import {
  fitBinomial,
  fitSpread,
  information,
  leaveEachOut,
  logLikelihoodOver,
} from "./maximum-likelihood.ts";
import { parametersOf } from "./parameters.ts";
import { NO_SPREAD, type PlugInPrior, plugInMethods } from "./plug-in.ts";
import { affordable } from "./refits.ts";

interface Options extends CovariateOptions {
  prior?: readonly [alpha: number, beta: number];
}

interface State extends PlugInPrior {
  /** The maximum on the optimiser's scale, from which refits start. A fixed prior has none. */
  maximum?: Float64Array;
}

const ALL_SINGLE_KICKS =
  "Nobody took more than one kick, so the spread between players cannot be estimated and is taken as none (ν = ∞).";

function standardRecords(profiles: Profiles) {
  const records = collapse(profiles);
  const scaling = scalingOf(records);
  return { records: standardize(records, scaling), scaling };
}

/** Maximises Hanck and Arnold's eq. 9 to 11, with standard errors from the observed information. */
function estimatePrior(profiles: Profiles, earlier?: Float64Array): FitResult<State> {
  const { records, scaling } = standardRecords(profiles);
  const names = profiles.covariateNames;
  checkOutcomesVary(records);
  checkCovariatesDiffer(records, names);

  const density = logLikelihoodOver(records);
  const size = names.length + 2;
  checkNoSeparation(records, names);
  checkSomeRecordIsMixed(records);

  // Thousands of records leave one peak, so a refit need not search for another.
  const start = affordable(records) || earlier?.at(-1) === 0 ? undefined : earlier;
  const nearby = start && maximize(density, start);
  const { point, value, converged } =
    nearby?.converged && nearby.point.at(-1)! > start!.at(-1)! / 2
      ? nearby
      : fitSpread(records, density, fitBinomial(records, density));
  const covariance = invert(information(density, point), size);
  const factor = covariance && cholesky(covariance, size);
  if (!converged || !factor) {
    throw new SpotkickError(
      "data",
      "The likelihood has no clear maximum on this data. Use the model hb or bbbr.",
    );
  }
  const state: State = {
    profiles,
    coefficients: unstandardize(point, scaling),
    errors: Array.from({ length: size - 1 }, (_, k) =>
      unstandardize(
        point.map((_, j) => factor[j * size + k]!),
        scaling,
      ),
    ),
    dispersion: point.at(-1)! ** 2,
    maximum: point,
  };
  const flat = records.taken.every((kicks) => kicks === 1) ? ALL_SINGLE_KICKS : NO_SPREAD;
  return {
    state,
    parameters: parametersOf(state, Math.sqrt(covariance.at(-1)!)),
    diagnostics: { logLikelihood: value },
    warnings: state.dispersion === 0 ? [flat] : [],
  };
}

/** Beta-binomial regression by maximum likelihood, with `preset` as its default covariates. */
export function regression(
  id: string,
  description: string,
  preset: readonly string[],
): Model<State, Options> {
  const shared = regressionOn(preset);
  return {
    id,
    description,
    ...shared,
    ...plugInMethods,
    options: {
      ...shared.options,
      ...(preset.length === 0 && {
        prior: {
          type: "numbers",
          length: 2,
          min: 1e-6,
          max: 1e12,
          description: "α and β of a fixed beta prior, in place of the fitted one",
        },
      }),
    },

    fit({ takers }, { options, start }) {
      const profiles = profilesOf(takers, covariateColumns(options));
      return options.prior
        ? fixedPrior(profiles, options.prior)
        : estimatePrior(profiles, start?.maximum);
    },

    leaveOneOut(state, data) {
      if (!state.maximum) {
        const { columnOf, column } = plugInMethods.logLikelihood(state, data);
        return {
          elpd: Float64Array.from(columnOf, (record) => column(record)[0]!),
          method: "exact",
        };
      }
      const { records } = standardRecords(state.profiles);
      if (!affordable(records)) return undefined;
      const scores = leaveEachOut(records, state.maximum);
      return {
        elpd: Float64Array.from(records.recordOf, (record) => scores[record]!),
        method: "exact",
      };
    },
  };
}
