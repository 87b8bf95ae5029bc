title: Insuring a bicycle
values:
  repair: 10 * integer(12, 30)
  theft: 50 * integer(14, 30)
  p_repair: round(uniform(0.06, 0.16), 2)
  p_theft: round(uniform(0.015, 0.045), 3)
  payouts: '[0, repair, theft]'
  chances: '[1 - p_repair - p_theft, p_repair, p_theft]'
  premium: 5 * round((payout + uniform(14, 40)) / 5)
  policies: 50 * integer(3, 12)
require:
  - 0.8 < total_mean / total_sd < 2.8
text: |
  A one-year bicycle policy pays for at most one claim. For damage it pays {{ repair }} dollars, which happens with
  probability {{ p_repair }}. For theft it pays {{ theft }} dollars, which happens with probability {{ p_theft }}.
  Otherwise it pays nothing.
parts:
  payout:
    ask: Find the expected payout on one policy.
    answer: repair * p_repair + theft * p_theft
    decimals: 2
  spread:
    ask: Find the standard deviation of the payout.
    answer: distribution_sd(payouts, chances)
    decimals: 2
    points: 2
  profit:
    ask: The policy sells for {{ premium }} dollars. Find the insurer's expected profit on it.
    answer: premium - payout
    decimals: 2
  total_mean:
    ask: The insurer sells {{ policies }} such policies, whose claims are independent. Find its expected total profit.
    answer: policies * profit
    decimals: 0
  total_sd:
    ask: Find the standard deviation of the total profit.
    answer: sqrt(policies * spread^2)
    decimals: 0
  loss:
    ask: Use a normal model to find the probability that the insurer loses money on these policies.
    answer: normal_cdf(0, total_mean, total_sd)
    decimals: 3
