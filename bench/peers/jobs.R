# Runs one job in the peers, and prints its time and answers as JSON.
# Usage: Rscript peers/jobs.R JOB [FILE]. "seconds" leaves out start-up, libraries and compilation.
source("peers/common.R")
timed <- function(work) { seconds <- system.time(result <- work)[["elapsed"]]; list(seconds = seconds, result = result) }
takers <- function() read.csv(data_file("real/bundesliga-takers.csv"))
ml <- function(d, formula) glmmTMB(update(formula, cbind(scored, taken - scored) ~ .), family = betabinomial, data = d)

log_lik <- function(fit, r) {
  draws <- fit$draws(c("gamma", "nu"), format = "matrix")
  nu <- as.vector(draws[, "nu"]); mu <- plogis(unclass(draws)[, 1:r$K, drop = FALSE] %*% t(r$X))
  sapply(seq_len(r$U), function(u) log_bb(r$y[u], r$n[u], mu[, u] * nu, (1 - mu[, u]) * nu))
}

best_lower_of_careers <- function() {
  d <- read.csv(data_file("real/baseball-careers.csv")); fit <- ml(d, ~1)
  mu <- plogis(fixef(fit)$cond); a <- mu * sigma(fit) + d$scored; b <- (1 - mu) * sigma(fit) + d$taken - d$scored
  max(cbind(qbeta(.025, a, b), qbeta(.975, a, b))[, 1])
}

jobs <- list(
  compile = function(file) { stan_model("bbbr"); list() },

  table = function(file) {
    model <- stan_model("bbbr"); d <- takers()
    list(elpd = unname(sapply(formulas, function(formula) {
      ml(d, formula); r <- collapse(d, formula)
      psis <- suppressWarnings(loo(log_lik(sample_bbbr(model, r, 4000, metric = "dense_e"), r)))
      sum(r$weight * psis$pointwise[, "elpd_loo"])
    })))
  },

  sampler = function(file) {
    fit <- sample_bbbr(stan_model("bbbr"), collapse(takers(), formulas$`n-miss`), 50000, metric = "dense_e")
    s <- summarise_draws(fit$draws(c("gamma", "nu")), mean, sd, ess_bulk)
    list(seconds = sum(fit$time()$chains$total), ess = min(s$ess_bulk), mean = as.numeric(s$mean), sd = as.numeric(s$sd))
  },

  psis = function(file) {
    r <- collapse(takers(), formulas$`n-miss`)
    ll <- log_lik(sample_bbbr(stan_model("bbbr"), r, 4000), r)[, r$of]
    writeBin(as.vector(ll), file)
    runs <- replicate(5, timed(suppressWarnings(loo(ll))), simplify = FALSE)
    list(seconds = min(sapply(runs, `[[`, "seconds")), elpd = runs[[1]]$result$estimates["elpd_loo", "Estimate"])
  },

  careers = function(file) list(bestLower = best_lower_of_careers()),

  warm_careers = function(file) {
    runs <- replicate(5, timed(best_lower_of_careers()), simplify = FALSE)
    list(seconds = min(sapply(runs, `[[`, "seconds")), bestLower = runs[[1]]$result)
  },

  crossed = function(file) {
    k <- transform(read.csv(data_file("real/europe-kicks.csv")), y = outcome == "goal"); k <- k[k$keeper != "", ]
    formula <- y ~ shootout + (1 | taker) + (1 | keeper)
    tmb <- timed(glmmTMB(formula, family = binomial, data = k))
    lme <- timed(lme4::glmer(formula, k, binomial, nAGQ = 0))
    v <- VarCorr(tmb$result)$cond
    list(seconds = min(tmb$seconds, lme$seconds), estimates = unname(c(fixef(tmb$result)$cond, sqrt(c(v$taker, v$keeper)))))
  })

arguments <- commandArgs(TRUE)
cat(jsonlite::toJSON(jobs[[arguments[1]]](arguments[2]), auto_unbox = TRUE, digits = NA), "\n")
