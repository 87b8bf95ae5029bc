title: Pines that survive a fire
values:
  b0: round(uniform(-3.6, -1.8), 2)
  b1: round(uniform(0.06, 0.12), 3)
  width: integer(20, 55)
  extra: pick(5, 10, 15)
require:
  - 0.3 < abs(logit) < 2.2
text: |
  After a wildfire, foresters fit a logistic regression of a pine's survival on the diameter of its trunk, in centimeters.
  The fitted intercept is {{ b0 }}, and the slope is {{ b1 }}.
parts:
  logit:
    ask: Find the log-odds of survival for a diameter of {{ width }} cm.
    answer: b0 + b1 * width
    decimals: 3
  odds:
    ask: Find that tree's odds of survival.
    answer: exp(logit)
    decimals: 3
  chance:
    ask: Find its probability of survival.
    answer: odds / (1 + odds)
    decimals: 3
  ratio:
    ask: By what factor are the odds multiplied if the trunk is wider by {{ extra }} cm?
    answer: exp(extra * b1)
    decimals: 2
  even:
    ask: At what diameter is a pine as likely to survive as to die?
    answer: -b0 / b1
    decimals: 1
