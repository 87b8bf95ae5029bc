title: Videos of shelter cats
values:
  b: round(uniform(0.35, 1.05), 3)
  se: round(uniform(0.26, 0.42), 3)
  small: round(uniform(210, 320), 1)
  large: round(small - uniform(3, 13), 1)
  added: integer(2, 4)
require:
  - 1.2 < z < 3.1
  - abs(p_drop - 0.05) > 0.008
text: |
  A shelter fits a logistic regression of whether a cat is adopted within a month on its age and on whether its listing has a video.
  The coefficient for a video is {{ b }}, with a standard error of {{ se }}. The residual deviance is {{ small }}.
parts:
  z:
    ask: Find the Wald z statistic for a video.
    answer: b / se
    decimals: 2
  p:
    kind: p-value
    ask: Find its two-sided p-value.
    answer: z_p_value(z)
    decimals: 4
  ratio:
    ask: Estimate the odds ratio for adoption, with a video against without one.
    answer: exp(b)
    decimals: 2
  limits:
    kind: interval
    ask: Find a 95% confidence interval for that odds ratio.
    answer: '[exp(b - z_critical(0.95) * se), exp(b + z_critical(0.95) * se)]'
    decimals: 2
  drop:
    ask: A second model adds {{ added }} indicators for coat color, and has a deviance of {{ large }}. Find the likelihood-ratio statistic.
    answer: small - large
    decimals: 1
  p_drop:
    kind: p-value
    ask: Find the p-value of that test.
    answer: chisq_p_value(drop, added)
    decimals: 4
  decision:
    kind: choice
    ask: At the 5% level, does coat color improve the model?
    options:
      reject: {text: It improves the model, when: p_drop < 0.05}
      keep: {text: It is not shown to improve the model, when: p_drop >= 0.05}
