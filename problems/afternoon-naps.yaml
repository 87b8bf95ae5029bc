title: Naps and memory
topics: [study-design, causation, interpretation]

values:
  assigned: pick(true, false)
  sampled: pick(true, false)
  n_nap: integer(70, 95)
  n_awake: n_nap + (integer(3, 9) if assigned else integer(15, 40))
  words_nap: round(n_nap * uniform(21, 26))
  words_awake: round(n_awake * uniform(14, 18))
  order: shuffle([0, 1, 2, 3])
  roles: '["explanatory", "response", "unit", "population"]'
  things: >
    ["Whether a student takes a nap", "The number of words that a student remembers", "One student in the study",
    "All the students about whom the psychologist wants to learn"]

text: |
  A psychologist asks whether a nap, which is a short sleep, helps memory.
  {{ "She chooses" if sampled else "She puts up a poster and finds" }} {{ n_nap + n_awake }}
  {{ "students at random from the list of all students at her university, and all of them take part." if sampled else "students at her university who offer to take part." }}
  Each student studies a list of 40 words at noon.
  {{ "A computer then decides at random who takes a nap and who stays awake." if assigned else "Each student then decides whether to take a nap or to stay awake." }}
  In the evening, each student writes down as many of the words as possible. The results are simulated.

  {{ table(g=["Nap", "No nap"], n=[n_nap, n_awake], w=[words_nap, words_awake], labels=["Group", "Students", "Total words remembered"]) }}

parts:
  design:
    kind: word
    ask: Is this study *experimental* or *observational*?
    accept:
      - words: [experimental, experiment, an experiment, experimental study, an experimental study,
                randomized experiment, a randomized experiment]
        when: assigned
        say: The students chose for themselves. In an experiment, the researcher assigns the treatments.
      - words: [observational, observational study, an observational study]
        when: not assigned
        say: The researcher's computer assigned the treatments, so she did more than observe.
    solution: |
      {{ "The researcher assigned the naps, so the study is experimental." if assigned else "The researcher did not assign the naps, so the study is observational." }}
  terms:
    kind: match
    ask: Match each of these with its role in the study.
    options:
      explanatory: The explanatory variable
      response: The response variable
      unit: A case
      population: The population
    rows:
      term_1:
        text: '{{ things[order[0]] }}'
        answer: roles[order[0]]
      term_2:
        text: '{{ things[order[1]] }}'
        answer: roles[order[1]]
    solution: |
      A case is one student, and the population is all the students of interest. Taking a nap is the explanatory
      variable, because it may explain the number of words remembered, which is the response.
  difference:
    ask: Find the mean number of words per student in the nap group, minus the mean in the other group.
    answer: words_nap / n_nap - words_awake / n_awake
    decimals: 2
    unit: words per student
    mistakes:
      - answer: words_nap - words_awake
        say: The groups differ in size, so compare their means and not their totals.
    solution: ${{ words_nap }}/{{ n_nap }} - {{ words_awake }}/{{ n_awake }} = {{ difference }}$
  confounding:
    kind: choice
    ask: >
      A critic says, "Students with less stress may be more likely to take a nap, and they may also remember more."
      Does the design protect against this?
    options:
      balanced:
        text: Yes. Random assignment tends to make the two groups alike in stress.
        when: assigned
        say: The naps were not assigned at random in this study.
      confounded:
        text: No. The students chose their groups, so stress may be a confounding variable.
        when: not assigned
        say: The students did not choose their groups in this study.
      large:
        text: Yes. With so many students, a confounding variable can no longer affect the result.
        say: A large sample reduces chance variation. It does not remove confounding.
    solution: |
      {{ "Chance decided who took a nap, so the groups differ in stress only by chance." if assigned else "The students chose, so the groups may differ in stress as well as in sleep." }}
  scope:
    kind: choice
    ask: >
      Assume that the difference is too large to be explained by chance. What is the strongest conclusion that the design
      supports?
    options:
      cause_all:
        text: A nap causes better memory on average, among all students at this university.
        when: assigned and sampled
        say: That needs both random assignment and a random sample.
      cause_some:
        text: A nap causes better memory on average, among the students who took part.
        when: assigned and not sampled
        say: That is the conclusion when there is random assignment but no random sample.
      link_all:
        text: A nap is associated with better memory, among all students at this university.
        when: sampled and not assigned
        say: That is the conclusion when there is a random sample but no random assignment.
      link_some:
        text: A nap is associated with better memory, among the students who took part.
        when: not assigned and not sampled
        say: That is the conclusion when there is neither a random sample nor random assignment.
    solution: |
      Random assignment supports a claim about cause, and this study {{ "has" if assigned else "does not have" }} it.
      A random sample supports a claim about the whole university, and this study
      {{ "has" if sampled else "does not have" }} one.
