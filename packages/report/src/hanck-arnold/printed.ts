// What Hanck and Arnold (2021) print, as they print it. Their data runs from 1963/64 to 2019/20
// unless noted. AStA Advances in Statistical Analysis 107, 177-204, CC BY 4.0.

/** Table 3: minimum, quartiles, maximum, mean and sd. */
export const TABLE_3 = {
  taken: ["1", "1", "2", "6", "63", "4.96", "6.51"],
  scored: ["0", "1", "2", "4.25", "53", "3.71", "5.50"],
  saved: ["0", "0", "1", "1", "12", "0.91", "1.18"],
  missed: ["0", "0", "0", "1", "5", "0.34", "0.63"],
};

/** Section 2.1. */
export const MOMENT_MATCHING = { mu: "0.6788", nu: "1.3405", prior: [0.9099, 0.4306] };

/** Rows of Table 2. Their estimates follow from the moment-matching prior alone. */
export const TABLE_2 = [
  { scored: 16, taken: 16, printed: "0.975 [0.870, 1.000]" },
  { scored: 15, taken: 15, printed: "0.974 [0.862, 1.000]" },
  { scored: 14, taken: 14, printed: "0.972 [0.854, 1.000]" },
  { scored: 0, taken: 3, printed: "0.210 [0.005, 0.643]" },
];

/** Section 2.2, without covariates. */
export const LIKELIHOOD = { mu: "0.74", nu: "41.04" };

/** Section 3.1: the posterior of (α, β). */
export const HIERARCHICAL = { mode: "(23.42, 8.87)", mean: "(33.01, 11.83)" };

/** Table 6. The log loss is of 94 kicks of 2020/21, by takers who had a record. */
export const TABLE_6 = [
  { model: "eb-n-miss", elpd: -1121.31, gap: 0, looic: 2242.63, se: 39.81, logLoss: 0.47 },
  { model: "bbbr-n-miss", elpd: -1125.64, gap: -4.33, looic: 2251.28, se: 39.87, logLoss: 0.47 },
  { model: "eb-n", elpd: -1159.14, gap: -37.83, looic: 2318.28, se: 38.71, logLoss: 0.48 },
  { model: "bbbr-n", elpd: -1162.82, gap: -41.51, looic: 2325.65, se: 37.98, logLoss: 0.49 },
  { model: "eb", elpd: -1201.69, gap: -80.37, looic: 2403.38, se: 41.9, logLoss: 0.48 },
  { model: "bbbr", elpd: -1203.19, gap: -81.88, looic: 2406.38, se: 42.14, logLoss: 0.48 },
  { model: "hb", elpd: -1203.58, gap: -82.27, looic: 2407.16, se: 41.79, logLoss: 0.48 },
  { model: "eb-mm", elpd: -1415.17, gap: -293.86, looic: 2830.35, se: 50.76, logLoss: 0.52 },
  { model: "raw", logLoss: 1.34 },
  { model: "pooled" },
];

/** Table 8. Its last row is σ₀ = -log ν. */
export const TABLE_8 = [
  { name: "intercept", label: "Intercept", estimate: "0.77", sd: "0.05", t: "14.45" },
  { name: "taken", label: "n", estimate: "0.05", sd: "0.00", t: "12.49" },
  { name: "missed", label: "miss", estimate: "-0.39", sd: "0.04", t: "-9.12" },
  { name: "nu", label: "σ₀ = -log ν", estimate: "-4.44", sd: "0.28", t: "-16.03" },
];

/** Table 9, to 2020/21. */
export const TABLE_9 = [
  { name: "intercept", label: "Intercept", estimate: "0.76", sd: "0.06", interval: "[0.65, 0.87]" },
  { name: "taken", label: "n", estimate: "0.05", sd: "0.01", interval: "[0.04, 0.06]" },
  { name: "missed", label: "miss", estimate: "-0.40", sd: "0.05", interval: "[-0.49, -0.31]" },
  { name: "nu", label: "ν", estimate: "67.78", sd: "18", interval: "[39.90, 109.22]" },
];
