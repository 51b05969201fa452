import { defineModel } from "@spotkick/notation";

// A taker's chances of goal, saved and off target are Dirichlet. The counts then factor into two
// beta-binomials (Hanck and Arnold's footnote 10). The priors are those of bbbr.
export const EQUATIONS = `# Goal, saved and off target together: misses are an outcome, not a covariate
scored ~ beta_binomial(taken, p_goal, nu)
missed ~ beta_binomial(taken - scored, logistic(_off_target), nu * (1 - p_goal))
intercept ~ normal(0, 1.5)
_off_target ~ normal(0, 1.5)
nu ~ gamma(4.5, 0.1)
p_goal = logistic(intercept)
p_saved = 1 - p_goal - p_missed
p_missed = (1 - p_goal) * logistic(_off_target)`;

export const outcomes = defineModel({ id: "outcomes", model: EQUATIONS });
