title: Can people taste bottled water?
topics: [simulation, one-proportion, p-value, binomial]

values:
  cups: pick(3, 4, 5)
  n: integer(16, 30)
  right: round(n / cups + uniform(1, 2.7) * sqrt(n * (cups - 1)) / cups)
  runs: pick(400, 500, 800)
  simulated: binomial(n, 1 / cups, size=runs)
  heights: counts(simulated)
  claim: integer(0, 2)

require:
  - extreme >= 3
  - abs(p - 0.05) > 0.01
  - (p < 0.05) == (binomial_at_least(right, n, 1 / cups) < 0.05)
  - len(unique(simulated)) == max(simulated) - min(simulated) + 1

text: |
  Each of {{ n }} people tastes {{ cups }} cups of water, in random order. One cup has bottled water, and the others have tap
  water. Each person, working alone, tries to choose the bottled water, and {{ right }} choose correctly. The data are simulated.

  The null hypothesis is that everyone is only guessing. The alternative is that people do better than guessing. A computer
  simulates the whole study {{ runs }} times, assuming that $H_0$ is true.

  {{ bar_chart(heights, values=true, x_label="Number of correct choices", y_label="Simulations") }}

parts:
  center:
    ask: If everyone is guessing, what is the expected number of correct choices in one study?
    hint: First find the probability that one person guesses correctly.
    answer: n / cups
    decimals: 2
    mistakes:
      - answer: n / 2
        say: There are {{ cups }} cups, so a guess is correct with probability 1/{{ cups }}, not 1/2.
    solution: A guess is correct with probability 1/{{ cups }}, so we expect ${{ n }}/{{ cups }} = {{ center }}$. The chart is centered near this value.
  extreme:
    kind: integer
    ask: How many of the simulations give a result at least as high as the real one?
    answer: sum(simulated >= right)
    mistakes:
      - answer: sum(simulated > right)
        say: Also count the simulations with exactly {{ right }} correct choices.
      - answer: sum(simulated == right)
        say: Also count the simulations with more than {{ right }} correct choices.
    solution: Add the heights of the bars at {{ right }} and above. The total is {{ extreme }}.
  p:
    ask: >
      Estimate the $p$-value as a proportion of the {{ runs }} simulations.
      Do not count the real study as one of them.
    answer: extreme / runs
    decimals: 4
    mistakes:
      - answer: right / n
        say: That is the proportion of people who chose correctly. The $p$-value is a proportion of the simulations.
    solution: |
      ${{ extreme }}/{{ runs }} = {{ p }}$. With more simulations, this would come close to the exact binomial
      probability, {{ round(binomial_at_least(right, n, 1 / cups), 4) }}.
  decision:
    kind: choice
    ask: What does the test conclude at the 5% level?
    options:
      reject:
        text: Reject $H_0$. There is evidence that people do better than guessing.
        when: p < 0.05
        say: That answer needs a $p$-value below 0.05.
      unclear:
        text: Fail to reject $H_0$. Guessing could reasonably give this result.
        when: p >= 0.05
        say: The $p$-value is below 0.05.
      everyone:
        text: Reject $H_0$. There is evidence that every person can taste the difference.
        say: Even a small $p$-value says only that the group does better than guessing.
    solution: |
      The $p$-value, {{ p }}, is {{ "below" if p < 0.05 else "above" }} 0.05, so we
      {{ "reject" if p < 0.05 else "fail to reject" }} $H_0$.
      {{ "" if p < 0.05 else "This does not prove that everyone is guessing." }}
  meaning:
    kind: choice
    ask: >
      A reporter writes: "The $p$-value is the probability
      {{ ["of a result at least this high, if everyone is guessing", "that everyone is guessing, given this result", "of exactly this result, if everyone is guessing"][claim] }}."
      Is the reporter right?
    options:
      correct:
        text: Yes. That is the probability that the simulation estimates.
        when: claim == 0
        say: Compare the reporter's words with what the computer assumed and what you counted.
      reversed:
        text: No. A $p$-value is not the probability that $H_0$ is true.
        when: claim == 1
        say: That is true, but the reporter did not say that it is.
      exact:
        text: No. The reporter forgot the results above the real one.
        when: claim == 2
        say: That is not the problem here. Read the reporter's words again.
    solution: |
      The computer assumed that everyone is guessing, and we counted results of {{ right }} or more. So the $p$-value is the
      probability of a result at least this high, if everyone is guessing. The reporter is {{ "right" if claim == 0 else "wrong" }}.
