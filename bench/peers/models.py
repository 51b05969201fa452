"""NumPyro's side of the written models. Run from bench/, with SPOTKICK_REAL_DATA set.

  models.py expected   prints apps/cli/test/fixtures/expected-models.json
  models.py speed      prints the least bulk ESS per CPU second on the taker and keeper model
"""
import json
import os
import sys
import time

import jax
import numpy as np
import numpyro
import numpyro.distributions as dist
import pandas as pd
from numpyro.diagnostics import effective_sample_size
from numpyro.infer import MCMC, NUTS

numpyro.enable_x64()
os.chdir(os.environ["SPOTKICK_REAL_DATA"])


def coefficient(name, sd=1.5):
    return numpyro.sample(name, dist.Normal(0, sd))


def slope(name, column):
    """A formula's numeric term: centred, with a prior sd of 0.5 per sd of the column."""
    return coefficient(name, 0.5 / column.std()) * (column - column.mean()).values


def effect(name, labels, shape=dist.Normal(0, 1)):
    level, levels = pd.factorize(labels)
    sd = numpyro.sample(f"sd_{name}", dist.HalfNormal(0.5))
    return sd * numpyro.sample(f"_{name}", shape.expand([len(levels)]))[level]


def goals(kicks, logit):
    numpyro.sample("goal", dist.Bernoulli(logits=logit), obs=(kicks.outcome == "goal").values * 1)


def crossed(k):
    goals(k, coefficient("intercept") + effect("taker", k.taker) + effect("keeper", k.keeper))


def heavy_tails(k):
    taker = effect("taker", k.taker, dist.StudentT(4))
    trend = coefficient("trend", 0.2) * (k.season.values - 1990) / 10
    goals(k, coefficient("intercept") + trend + taker + effect("keeper", k.keeper))


def by_foot(k):
    fixed = coefficient("intercept") + coefficient("foot:left") * (k.foot == "left").values + coefficient("shootout") * k.shootout.values
    goals(k, fixed + effect("taker", k.taker_id) + effect("keeper", k.keeper_id) + effect("competition", k.competition))


def sample(model, data, draws, accept=0.9):
    chains = MCMC(NUTS(model, target_accept_prob=accept), num_warmup=1000, num_samples=draws // 4, num_chains=4,
                  chain_method="sequential", progress_bar=False)
    chains.run(jax.random.PRNGKey(1), data)
    return {name: np.asarray(d) for name, d in chains.get_samples(group_by_chain=True).items() if name[0] != "_"}


def summary(model, data):
    return {name: {"mean": round(d.mean(), 4), "sd": round(d.std(), 4), "ess": round(effective_sample_size(d))}
            for name, d in sample(model, data, 12000).items()}


bundesliga = pd.read_csv("data/real/bundesliga-kicks.csv")
if sys.argv[1] == "speed":
    start = time.process_time()
    draws = sample(crossed, bundesliga, 8000, 0.8)
    rate = min(effective_sample_size(d) for d in draws.values()) / (time.process_time() - start)
    print(json.dumps({"rate": float(rate), "parameters": {name: [d.mean(), d.std()] for name, d in draws.items()}}))
elif sys.argv[1] == "expected":
    print(json.dumps([
        {"data": "real/bundesliga-kicks.csv", "formula": "goal ~ (1|taker) + (1|keeper)", "parameters": summary(crossed, bundesliga)},
        {"data": "open/wyscout-kicks.csv", "formula": "goal ~ foot + shootout + (1|taker) + (1|keeper) + (1|competition)",
         "parameters": summary(by_foot, pd.read_csv("data/open/wyscout-kicks.csv"))},
        {"data": "real/bundesliga-kicks.csv", "model": "heavy-tails.model", "parameters": summary(heavy_tails, bundesliga)},
    ], indent=2))
