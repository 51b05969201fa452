/** Whoever missed most recently opens the next round. */
const lastMiss = {
  id: "last-miss",
  description: "The team that missed most recently opens",
  period: 1,
  opener: ({ memory }) => memory ?? "A",
  remember(memory, { opener, scored }) {
    const follower = opener === "A" ? "B" : "A";
    if (!scored[follower]) return follower;
    return scored[opener] ? memory : opener;
  },
};

/** A taker whose team is behind loses a tenth of his rate. */
const trailing = {
  id: "trailing",
  description: "A taker whose team is behind loses a tenth of his rate",
  chance: (rate, { lead }) => (lead < 0 ? 0.9 * rate : rate),
};

export default {
  name: "my-shootouts",
  version: "1.0.0",
  apiVersion: 1,
  rules: [lastMiss],
  pressures: [trailing],
};
