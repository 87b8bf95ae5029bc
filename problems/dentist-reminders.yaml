title: Text reminders from the dentist
topics: [two-proportions, z-test, confidence-interval, causation]

values:
  n1: integer(180, 320)
  n2: integer(180, 320)
  usual: uniform(0.2, 0.3)
  x1: round(n1 * (usual - uniform(0.035, 0.14)))
  x2: round(n2 * usual)
  assigned: pick(true, false)

require:
  - 0.001 < p
  - abs(p - 0.05) > 0.015

text: |
  A dental clinic studies whether a text message changes how often patients miss an appointment.
  {{ "A computer chose at random which patients got a reminder." if assigned else "Each patient chose whether to get a reminder." }}
  Each patient had one appointment. The data are simulated.

  {{ two_way_table([[x1, n1 - x1], [x2, n2 - x2]], ["Reminder", "No reminder"], ["Missed", "Came"]) }}

  Let $p_1$ be the probability of missing an appointment for patients with a reminder, and $p_2$ for those without one.
  Test $H_0: p_1 = p_2$ against $H_a: p_1 \ne p_2$, without a continuity correction.

parts:
  difference:
    ask: Find the difference between the sample proportions, $\hat{p}_1 - \hat{p}_2$.
    answer: x1 / n1 - x2 / n2
    decimals: 4
    mistakes:
      - answer: (x1 - x2) / (n1 + n2)
        say: Divide each count by the size of its own group.
    solution: ${{ x1 }}/{{ n1 }} - {{ x2 }}/{{ n2 }} = {{ difference }}$
  pooled:
    ask: Find the pooled proportion of patients who missed their appointment.
    hint: If $H_0$ is true, both groups have the same probability. Combine them into one group.
    answer: (x1 + x2) / (n1 + n2)
    decimals: 4
    solution: $\hat{p} = ({{ x1 }} + {{ x2 }})/({{ n1 }} + {{ n2 }}) = {{ pooled }}$
  z:
    ask: Find the $z$ statistic, using the pooled proportion in the standard error.
    answer: difference / sqrt(pooled * (1 - pooled) * (1 / n1 + 1 / n2))
    decimals: 2
    mistakes:
      - answer: difference / sqrt(pooled * (1 - pooled) / (n1 + n2))
        say: The standard error has $1/n_1 + 1/n_2$, which is not the same as $1/(n_1 + n_2)$.
    solution: |
      $$z = \frac{ {{ difference }} }{\sqrt{ {{ pooled }} \cdot (1 - {{ pooled }}) \cdot (1/{{ n1 }} + 1/{{ n2 }}) } } = {{ z }}$$
  p:
    kind: p-value
    ask: Find the two-sided $p$-value.
    answer: z_p_value(z)
    decimals: 4
    solution: The area in the two tails beyond $\pm {{ round(abs(z), 4) }}$ is {{ p }}.
  interval:
    kind: interval
    ask: Find a 95% confidence interval for $p_1 - p_2$. Do not pool, because an interval does not assume that $H_0$ is true.
    center: difference
    margin: z_critical(0.95) * sqrt(x1 * (n1 - x1) / n1^3 + x2 * (n2 - x2) / n2^3)
    decimals: 3
    points: 2
    mistakes:
      - center: difference
        margin: 1.96 * (sqrt(x1 * (n1 - x1) / n1^3) + sqrt(x2 * (n2 - x2) / n2^3))
        say: Standard errors do not add. Add their squares, and take the square root.
    solution: |
      The standard error is
      $$\sqrt{\frac{ {{ round(x1 / n1, 4) }} \cdot {{ round(1 - x1 / n1, 4) }} }{ {{ n1 }} } + \frac{ {{ round(x2 / n2, 4) }} \cdot {{ round(1 - x2 / n2, 4) }} }{ {{ n2 }} } } = {{ round(sqrt(x1 * (n1 - x1) / n1^3 + x2 * (n2 - x2) / n2^3), 5) }}$$
      So ${{ difference }} \pm {{ round(z_critical(0.95), 2) }} \cdot {{ round(sqrt(x1 * (n1 - x1) / n1^3 + x2 * (n2 - x2) / n2^3), 5) }}$ runs from
      {{ interval[0] }} to {{ interval[1] }}.
  decision:
    kind: choice
    ask: Use the 5% level, and think about how the groups were formed. What is the strongest conclusion that the study supports?
    options:
      cause:
        text: Reject $H_0$. There is evidence that reminders cause patients to miss fewer appointments.
        when: p < 0.05 and assigned
        say: That answer needs both a $p$-value below 0.05 and random assignment.
      association:
        text: Reject $H_0$. Patients with reminders miss fewer appointments, but a confounding variable may explain this.
        when: p < 0.05 and not assigned
        say: That answer is for a $p$-value below 0.05 in a study without random assignment.
      unclear:
        text: Fail to reject $H_0$. There is not enough evidence that the two probabilities differ.
        when: p >= 0.05
        say: The $p$-value is below 0.05.
    solution: |
      The $p$-value, {{ p }}, is {{ "below" if p < 0.05 else "above" }} 0.05, so we
      {{ "reject" if p < 0.05 else "fail to reject" }} $H_0$.
      {{ "This does not prove that reminders have no effect." if p >= 0.05 else "The groups were formed at random, so the study supports a conclusion about cause." if assigned else "Patients chose their own group, and those who ask for a reminder may be more careful in other ways too." }}
