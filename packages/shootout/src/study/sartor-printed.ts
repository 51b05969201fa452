// The figures as Sartor Del Giudice prints them. They are only ever shown, never computed with.

export const BOOSTS = [0, 0.01, 0.02, 0.04, 0.06, 0.08, 0.1];

export const PRINTED = {
  pMajor: 0.03,
  pAll: 0.06,
  slope: 1.72,
  radius: 0.0001,
  sampleSize: 1e8,
  logitP: 0.0016,
  /** The percentages scored, in the order of `sartorTable2`. */
  table2: [
    78.9, 75.2, 59.3, 100, 74.7, 96, 82.2, 65.8, 80, 76.8, 76.5, 63.2, 69.4, 40, 76.7, 71.7, 75,
    66.2, 69.4, 77.8, 74.1, 76.2, 71.4, 62.5, 70, 67.5, 68.5, 65.4,
  ],
  /** A row per round: the opener behind, level and ahead, then the follower. */
  table3: [
    [null, 80.3, null, 74.5, 72.9, null],
    [80.0, 78.7, 77.2, 72.6, 70.9, 69.1],
    [78.4, 77.0, 75.4, 70.6, 68.8, 67.0],
    [76.7, 75.2, 73.6, 68.5, 66.7, 64.8],
    [74.9, 73.3, 71.6, 66.4, 64.5, null],
    [null, 71.3, null, 64.1, 62.2, null],
  ],
  /** Table IV and Figure 2. */
  abab: {
    toA: [0.6117, 0.6292, 0.6467, 0.6819, 0.7168, 0.7515, 0.7859],
    toB: [0.6117, 0.5958, 0.5794, 0.5457, 0.5108, 0.4745, 0.437],
    slopeA: 1.74,
    slopeB: -1.75,
  },
  /** Table V and Figure 3. */
  abba: {
    toA: [0.5157, 0.5333, 0.5512, 0.5873, 0.6241, 0.6613, 0.6988],
    toB: [0.5157, 0.4986, 0.4812, 0.4458, 0.4097, 0.3729, 0.3355],
    slopeA: 1.83,
    slopeB: -1.8,
  },
};
