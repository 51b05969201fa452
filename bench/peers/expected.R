# Writes the reference values of apps/cli/test/fixtures/expected-takers.json to standard output.
source("peers/common.R")
model <- stan_model("bbbr")

# Quantile of a weighted mixture of beta distributions.
mix_quantile <- function(p, a, b, w) uniroot(function(x) sum(w * pbeta(x, a, b)) - p, c(0, 1), tol = 1e-10)$root
summarise <- function(a, b, w = 1) list(mean = sum(w * a / (a + b)),
  lower = mix_quantile(.025, a, b, w), upper = mix_quantile(.975, a, b, w))

kleinman <- function(y, n) {
  w <- n
  for (i in 1:500) {
    W <- sum(w); mu <- sum(w * y / n) / W
    A <- sum(w * (1 - w / W)); B <- sum(w / n * (1 - w / W))
    nu <- mu * (1 - mu) * (A - B) / (sum(w * (y / n - mu)^2) - mu * (1 - mu) * B) - 1
    w <- n / (1 + (n - 1) / (nu + 1))
  }
  c(mu, nu)
}

eb_mm <- function(d, shown) {
  p <- kleinman(d$scored, d$taken)
  out <- sapply(seq_len(nrow(d)), function(i) {
    q <- kleinman(d$scored[-i], d$taken[-i]); log_bb(d$scored[i], d$taken[i], q[1] * q[2], (1 - q[1]) * q[2])
  })
  list(mu = p[1], nu = p[2], elpd_loo = sum(out), players = lapply(shown, function(i)
    summarise(p[1] * p[2] + d$scored[i], (1 - p[1]) * p[2] + d$taken[i] - d$scored[i])))
}

eb_ml <- function(d, formula, shown) {
  r <- collapse(d, formula); k <- r$K
  terms <- function(p) { mu <- plogis(drop(r$X %*% p[1:k])); nu <- exp(p[k + 1]); log_bb(r$y, r$n, mu * nu, (1 - mu) * nu) }
  fit <- function(w, start) optim(start, function(p) -sum(w * terms(p)), method = "BFGS",
    control = list(reltol = 1e-15, maxit = 2000, ndeps = rep(1e-5, k + 1)))$par
  tmb <- glmmTMB(update(formula, cbind(scored, taken - scored) ~ .), family = betabinomial, data = d)
  p <- unname(fit(r$weight, c(fixef(tmb)$cond, log(sigma(tmb))))); nu <- exp(p[k + 1])
  out <- sapply(seq_len(r$U), function(u) terms(fit(r$weight - (seq_len(r$U) == u), p))[u])
  mu <- plogis(drop(r$X %*% p[1:k]))[r$of]
  list(gamma = p[1:k], se = unname(sqrt(diag(vcov(tmb)$cond))), nu = nu, log_lik = sum(r$weight * terms(p)),
    elpd_loo = sum(r$weight * out), players = lapply(shown, function(i)
      summarise(mu[[i]] * nu + d$scored[i], (1 - mu[[i]]) * nu + d$taken[i] - d$scored[i])))
}

# The hyperprior is uniform on (mu, nu^-1/2), so a midpoint grid there covers the whole tail of nu.
hb <- function(d, shown) {
  r <- collapse(d, ~1)
  g <- expand.grid(mu = seq(.002, .998, by = .002), u = (1:400 - .5) / 400)
  a <- g$mu / g$u^2; b <- (1 - g$mu) / g$u^2
  ll <- sapply(seq_len(r$U), function(u) log_bb(r$y[u], r$n[u], a, b))
  w <- drop(ll %*% r$weight); w <- exp(w - max(w)); w <- w / sum(w); keep <- w > 1e-14
  list(mu = sum(w * g$mu), elpd_loo = -sum(r$weight * log(colSums(w * exp(-ll)))), players = lapply(shown, function(i)
    summarise(a[keep] + d$scored[i], b[keep] + d$taken[i] - d$scored[i], w[keep] / sum(w[keep]))))
}

bbbr <- function(d, formula, shown) {
  r <- collapse(d, formula)
  draws <- sample_bbbr(model, r, 200000)$draws(c("gamma", "nu"), format = "matrix")
  nu <- as.vector(draws[, "nu"]); mu <- plogis(unclass(draws)[, 1:r$K, drop = FALSE] %*% t(r$X))
  ll <- sapply(seq_len(r$U), function(u) log_bb(r$y[u], r$n[u], mu[, u] * nu, (1 - mu[, u]) * nu))
  psis <- suppressWarnings(loo(ll)); out <- psis$pointwise[r$of, "elpd_loo"]
  list(mean = as.list(colMeans(draws)), sd = as.list(apply(draws, 2, sd)), elpd_loo = sum(out),
    se_elpd_loo = sd(out) * sqrt(length(out)), max_pareto_k = max(pareto_k_values(psis)),
    players = lapply(shown, function(i) summarise(mu[, r$of[i]] * nu + d$scored[i],
      (1 - mu[, r$of[i]]) * nu + d$taken[i] - d$scored[i], 1 / length(nu))))
}

read <- function(file, names) { d <- read.csv(data_file(file)); list(d = d, shown = as.list(setNames(match(names, d$player), names))) }
each <- function(fit, x, prefix, which = names(formulas))
  setNames(lapply(formulas[which], function(f) fit(x$d, f, x$shown)), sub("-const", "", paste0(prefix, "-", which)))

league <- read("real/bundesliga-takers.csv", c("Kaltz, Manfred", "Abel, Hans-Joachim", "Borowski, Tim", "Barbarez, Sergej"))
active <- read("papers/hanck-arnold-table10-tier1.csv", c("Robert Lewandowski", "Max Kruse", "Klaas-Jan Huntelaar", "Breel Embolo"))
rats <- read("real/rat-tumours.csv", c("experiment 1", "experiment 71"))

cat(jsonlite::toJSON(auto_unbox = TRUE, pretty = TRUE, digits = 6, list(
  "real/bundesliga-takers.csv" = c(list(`eb-mm` = eb_mm(league$d, league$shown)), each(eb_ml, league, "eb"),
    list(hb = hb(league$d, league$shown)), each(bbbr, league, "bbbr")),
  "papers/hanck-arnold-table10-tier1.csv" = c(list(`eb-mm` = eb_mm(active$d, active$shown)), each(eb_ml, active, "eb", "const"),
    list(hb = hb(active$d, active$shown)), each(bbbr, active, "bbbr")),
  "real/rat-tumours.csv" = c(each(eb_ml, rats, "eb", "const"), list(hb = hb(rats$d, rats$shown))))), "\n")
