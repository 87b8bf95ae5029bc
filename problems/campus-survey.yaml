title: Planning a campus survey
topics: [sampling, study-design]

values:
  on_campus: 100 * integer(12, 68)
  off_campus: 100 * integer(12, 68)
  total: on_campus + off_campus
  n: total / pick(20, 25, 50)
  start: integer(3, 19)
  place: integer(6, 15)
  order: shuffle([0, 1, 2, 3, 4])
  methods: '["simple", "stratified", "cluster", "systematic", "convenience"]'
  plan_texts: >
    ["Number all the students, and let a computer choose numbers at random.",
    "Group the students by year of study, and choose some at random from every year.",
    "Choose a few tutorial groups at random, and ask every student in those groups.",
    "Choose a random start in the list of students, and then move down the list in equal steps.",
    "Stand at the library door one morning, and ask the students who come in."]
  reasons: >
    ["Every set of students of the same size is equally likely, so this is a simple random sample.",
    "Some students come from every group, so this is a stratified sample.",
    "A few groups are taken whole, so this is a cluster sample.",
    "Equal steps from a random start give a systematic sample.",
    "The office takes the students who are easy to reach, so this is a convenience sample."]
  mean_on: round(uniform(3, 9), 1)
  mean_off: round(uniform(11, 19), 1)

require:
  - n % 2 == 0
  - abs(on_campus - off_campus) >= 1000

text: |
  A college has {{ total }} students. Of these, {{ on_campus }} live on campus and {{ off_campus }} live off campus.
  Each student belongs to one small tutorial group. The student office wants to estimate the mean number of hours per
  week that students spend in paid work. It can ask {{ n }} students. The figures are simulated.

parts:
  plans:
    kind: match
    ask: The office discusses three plans. Match each plan with its name.
    options:
      simple: Simple random sample
      stratified: Stratified sample
      cluster: Cluster sample
      systematic: Systematic sample
      convenience: Convenience sample
    rows:
      plan_1:
        text: '{{ plan_texts[order[0]] }}'
        answer: methods[order[0]]
        solution: '{{ reasons[order[0]] }}'
      plan_2:
        text: '{{ plan_texts[order[1]] }}'
        answer: methods[order[1]]
        solution: '{{ reasons[order[1]] }}'
      plan_3:
        text: '{{ plan_texts[order[2]] }}'
        answer: methods[order[2]]
        solution: '{{ reasons[order[2]] }}'
    solution: For each plan, ask whether chance is used, and whether it chooses single students or whole groups.
  numbered:
    kind: integer
    ask: >
      The students are numbered from 1 to {{ total }}. Suppose that the office takes a systematic sample of {{ n }},
      and that the first student in it is number {{ start }}. What is the number of the {{ place }}th student in the
      sample?
    hint: The step is the size of the population divided by the size of the sample.
    answer: start + (place - 1) * total / n
    mistakes:
      - answer: start + place * total / n
        say: The first student needs no step, so there are only {{ place - 1 }} steps.
    solution: |
      The step is ${{ total }}/{{ n }} = {{ total / n }}$. The number is
      ${{ start }} + {{ place - 1 }} \cdot {{ total / n }} = {{ numbered }}$.
  allocation:
    kind: integer
    ask: >
      Suppose instead that the office samples the students on campus and off campus separately, in proportion to the
      sizes of the two groups. How many of the {{ n }} students should live on campus?
    answer: n * on_campus / total
    mistakes:
      - answer: n / 2
        say: The groups differ in size, so their shares of the sample must differ too.
      - answer: n * off_campus / total
        say: That is the number who should live off campus.
    solution: ${{ n }} \cdot {{ on_campus }}/{{ total }} = {{ allocation }}$
  estimate:
    ask: >
      In the end, the office takes random samples of equal size from the two groups. The sample means are
      {{ mean_on }} hours on campus and {{ mean_off }} hours off campus. Estimate the mean for the whole college.
    hint: Give each mean the weight that its group has in the college.
    answer: (on_campus * mean_on + off_campus * mean_off) / total
    decimals: 2
    unit: hours
    mistakes:
      - answer: (mean_on + mean_off) / 2
        say: That gives the groups equal weight, but one group is a larger part of the college.
    solution: $({{ on_campus }} \cdot {{ mean_on }} + {{ off_campus }} \cdot {{ mean_off }})/{{ total }} = {{ estimate }}$
  bias:
    kind: choice
    ask: A clerk simply takes the mean of all the answers, with no weights. What is true of this method?
    options:
      high:
        text: It tends to be too high, because students off campus get too much weight.
        when: on_campus > off_campus
        say: Students off campus are half of the sample, but more than half of the college.
      low:
        text: It tends to be too low, because students on campus get too much weight.
        when: on_campus < off_campus
        say: Students on campus are half of the sample, but more than half of the college.
      fair:
        text: It has no bias, because the students in both groups were chosen at random.
        say: Students in the smaller group had a greater chance of being chosen, so weights are needed.
    solution: |
      Students {{ "off" if on_campus > off_campus else "on" }} campus are half of the sample, but less than half of the
      college. They work {{ "more" if on_campus > off_campus else "fewer" }} hours, so the clerk's mean tends to be too
      {{ "high" if on_campus > off_campus else "low" }}.
