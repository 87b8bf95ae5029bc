title: A poll about a night bus
topics: [sampling, bias, interpretation]

values:
  households: 100 * integer(90, 240)
  sent: 10 * integer(40, 90)
  replies: round(sent * uniform(0.55, 0.85))
  in_favor: round(replies * pick(uniform(0.15, 0.3), uniform(0.42, 0.62), uniform(0.72, 0.88)))
  about_sample: pick(true, false)
  flaw: integer(0, 3)

require:
  - abs(lowest - 50) > 2
  - abs(highest - 50) > 2

text: |
  A town of {{ households }} households is thinking about a night bus. The council sends a question to a simple random
  sample of {{ sent }} households. Of these, {{ replies }} reply, and {{ in_favor }} of the replies are in favor of the
  bus. The figures are simulated.

parts:
  reported:
    ask: What percentage of the replies are in favor?
    answer: 100 * in_favor / replies
    decimals: 1
    unit: percent
    mistakes:
      - answer: 100 * in_favor / sent
        say: Divide by the number of replies, not by the number of households that were asked.
    solution: $100 \cdot {{ in_favor }}/{{ replies }} = {{ reported }}$
  term:
    kind: word
    ask: >
      The council wants to learn about the whole town. Is the percentage in favor among
      {{ "the households that replied" if about_sample else "all the households in the town" }} a *parameter* or a *statistic*?
    accept:
      - words: [statistic, a statistic, sample statistic, a sample statistic]
        when: about_sample
        say: A statistic is calculated from a sample. This number describes the whole population.
      - words: [parameter, a parameter, population parameter, a population parameter]
        when: not about_sample
        say: A parameter describes the whole population. This number comes from a sample.
    solution: A parameter describes the population, and a statistic is calculated from a sample. This is a {{ term }}.
  lowest:
    ask: >
      Suppose that every household that did not reply is against the bus. What percentage of the {{ sent }} sampled
      households would then be in favor?
    answer: 100 * in_favor / sent
    decimals: 1
    unit: percent
    solution: $100 \cdot {{ in_favor }}/{{ sent }} = {{ lowest }}$
  highest:
    ask: Now suppose that every household that did not reply is in favor. What would the percentage be?
    hint: First count the households that did not reply.
    answer: lowest + 100 * (sent - replies) / sent
    decimals: 1
    unit: percent
    mistakes:
      - answer: 100 * (sent - replies) / sent
        say: Also count the households that replied in favor.
    solution: |
      There are ${{ sent }} - {{ replies }} = {{ sent - replies }}$ such households, so it would be
      $100({{ in_favor }} + {{ sent - replies }})/{{ sent }} = {{ highest }}$.
  majority:
    kind: choice
    ask: Is a majority of the {{ sent }} sampled households in favor?
    options:
      sure:
        text: Yes, whatever the households that did not reply think.
        when: lowest > 50
        say: The lowest possible percentage is below 50.
      never:
        text: No, whatever the households that did not reply think.
        when: highest < 50
        say: The highest possible percentage is above 50.
      depends:
        text: It depends on the households that did not reply.
        when: lowest <= 50 and highest >= 50
        say: Your lowest and highest percentages are on the same side of 50.
    solution: |
      The percentage is between {{ lowest }} and {{ highest }}. This range
      {{ "contains" if lowest <= 50 and highest >= 50 else "does not contain" }} 50.
  source:
    kind: choice
    ask: >
      A newspaper runs its own poll.
      {{ ["It takes a random sample from a list of home owners, so people who rent cannot be chosen. Everyone who is chosen answers.",
      "It takes a random sample of all households, but most people who work at night are asleep when it calls, and never answer.",
      "It asks a random sample of all households, “Do you want to waste money on an empty night bus?” Everyone answers.",
      "It puts the question on its website, where anyone who wishes may answer."][flaw] }}
      Which name best describes the problem with this poll?
    options:
      coverage:
        text: Undercoverage in the list that is sampled
        when: flaw == 0
        say: That happens when a sample is drawn from a list that misses part of the population.
      nonresponse:
        text: Nonresponse by people who were chosen
        when: flaw == 1
        say: That happens when people are chosen for the sample but do not answer.
      wording:
        text: Response bias from a leading question
        when: flaw == 2
        say: That happens when the words of the question push people toward one answer.
      voluntary:
        text: A voluntary response sample
        when: flaw == 3
        say: That happens when no sample is chosen, and people put themselves into the poll.
    solution: |
      {{ ["People who rent are missing from the list, which is undercoverage.", "People who were chosen did not answer, which is nonresponse.", "The question pushes people to say no, which is response bias.", "People put themselves into the poll, which is voluntary response."][flaw] }}
      A larger poll of the same kind would have the same bias.
