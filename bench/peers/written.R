# The peers of models that are written as equations or formulas. Usage: Rscript peers/written.R JOB
source("peers/common.R")

jobs <- list(
  formula = function() {
    k <- transform(read.csv(data_file("real/europe-kicks.csv")), y = outcome == "goal")
    time <- system.time(fit <- glmmTMB(y ~ shootout + (1 | taker) + (1 | keeper), k[k$keeper != "", ], family = binomial))
    v <- VarCorr(fit)$cond
    list(seconds = time[["elapsed"]],
         estimates = unname(c(fixef(fit)$cond, sqrt(c(v$taker, v$keeper)))))
  },

  # The first compilation also builds Stan's own headers, so the second is the one that counts.
  compile = function() {
    once <- function() system.time(cmdstan_model("peers/crossed.stan", dir = tempdir(), force_recompile = TRUE))
    once()
    list(seconds = once()[["elapsed"]])
  })

cat(jsonlite::toJSON(jobs[[commandArgs(TRUE)[1]]](), auto_unbox = TRUE, digits = NA), "\n")
