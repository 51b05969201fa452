import type { Facts } from "../work/input.ts";
import type { WrittenModel } from "../work/schema.ts";

const PRIORS = "intercept ~ normal(0, 1.5)\nsd_taker ~ half_normal(0.5)";

/** Example models that suit the user's columns, each with the question that it answers. */
export function examplesFor(facts: Facts, kind: WrittenModel["kind"]) {
  const has = (column: string) => facts.columns.includes(column);
  const outcome = facts.hasKicks ? "goal" : "scored";
  const outcomeOf = (logOdds: string) =>
    facts.hasKicks
      ? `goal ~ bernoulli(logistic(${logOdds}))`
      : `scored ~ binomial(taken, logistic(${logOdds}))`;
  const examples =
    kind === "formula"
      ? {
          "Do takers decline with age?": has("age") && `${outcome} ~ s(age) + (1|taker)`,
          "Do keepers differ too?": has("keeper") && "goal ~ (1|taker) + (1|keeper)",
          "Do takers differ?": `${outcome} ~ (1|taker)`,
          "Has scoring changed over the seasons?": has("season") && "goal ~ rw(season) + (1|taker)",
          "Do some takers freeze in shootouts?":
            facts.hasShootouts && "goal ~ shootout + (1 + shootout|taker)",
        }
      : {
          "Are a few takers far better?": `${outcomeOf("intercept + t[taker]")}\nt ~ student_t(4, 0, sd_taker)\n${PRIORS}`,
          "Does form drift?":
            has("season") &&
            `${outcomeOf("intercept + t[taker] + form[taker, season]")}\nt ~ normal(0, sd_taker)\nform ~ random_walk(sd_form)\n${PRIORS}\nsd_form ~ half_normal(0.2)`,
        };
  return Object.entries(examples).flatMap(([question, text]) => (text ? { question, text } : []));
}
