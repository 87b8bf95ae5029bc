# Makes r_output.txt, the expected values of test_r_output.py: Rscript r_output.R > r_output.txt
x <- c(1, 2, 4, 5, 7, 8, 11, 13, 14)
y <- c(3.1, 2.4, 6.9, 5.2, 9.8, 8.1, 15.5, 13, 19.7)
g <- strsplit("bacabcabb", "")[[1]]
won <- c(0, 0, 1, 0, 0, 1, 1, 0, 1)
counts <- rbind(c(12, 5, 9), c(7, 14, 3))
case <- function(source, result) { cat("====", source, "\n"); print(result) }

case("r_t_test(x, mu=5)", t.test(x, mu = 5))
case("r_t_test(x, mu=-900)", t.test(x, mu = -900))
case("r_t_test(x, y, alternative='greater')", t.test(x, y, alternative = "greater"))
case("r_t_test(x, y, var_equal=true, level=0.9)", t.test(x, y, var.equal = TRUE, conf.level = 0.9))
case("r_t_test(x, y, paired=true, alternative='less')", t.test(x, y, paired = TRUE, alternative = "less"))
case("r_prop_test(42, 100)", prop.test(42, 100))
case("r_prop_test(50, 100)", prop.test(50, 100))
case("r_prop_test(0, 30, p=0.2)", prop.test(0, 30, p = 0.2))
case("r_prop_test(42, 100, p=0.3, correct=false, alternative='greater')", prop.test(42, 100, 0.3, "greater", correct = FALSE))
case("r_prop_test([42, 30], [100, 110])", prop.test(c(42, 30), c(100, 110)))
case("r_prop_test([42, 56], [100, 110], alternative='less')", prop.test(c(42, 56), c(100, 110), alternative = "less"))
case("r_chisq_test(M)", chisq.test(counts))
counts <- counts[, 1:2]
case("r_chisq_test([[12, 5], [7, 14]])", chisq.test(counts))
counts <- c(30, 50, 20)
case("r_chisq_test([30, 50, 20], p=[0.25, 0.5, 0.25])", chisq.test(counts, p = c(0.25, 0.5, 0.25)))
case("r_summary(m)", summary(lm(y ~ x)))
case("r_summary(full)", summary(lm(y ~ x + g)))
case("r_summary(fit('y ~ 1', d))", summary(lm(y ~ 1)))
case("r_summary(fit_logistic('won ~ x', d))", summary(glm(won ~ x, family = binomial)))
x <- x * 1000
case("r_summary(fit('y ~ x', frame(x=x * 1000, y=y)))", summary(lm(y ~ x)))
