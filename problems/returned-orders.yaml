title: Orders that come back
topics: [probability, conditional-probability, independence, two-way-tables]

values:
  app: 20 * integer(6, 19)
  web: 20 * integer(6, 19)
  rate: integer(3, 7) / 20
  gap: pick(-1, 0, 1)
  app_back: round(app * rate) + gap * integer(9, 16)
  web_back: round(web * rate)
  back: app_back + web_back
  n: app + web

require:
  - app != web
  - abs(app - back) > 10

text: |
  A clothes shop sorts last month's {{ n }} orders by how they were placed and by whether they were returned. One of these
  orders is chosen at random. Let $A$ be the event that it was placed in the app, and let $R$ be the event that it was
  returned. The counts are simulated.

  {{ two_way_table([[app_back, app - app_back], [web_back, web - web_back]], ["App", "Website"], ["Returned", "Kept"], corner="Order") }}

parts:
  returned:
    ask: Find $P(R)$.
    answer: back / n
    decimals: 3
    solution: ${{ back }}/{{ n }} = {{ returned }}$
  given_app:
    ask: Find $P(R \mid A)$.
    hint: The event after the bar is given. Look only at the orders for which it happened.
    answer: app_back / app
    decimals: 3
    mistakes:
      - answer: app_back / back
        say: That is $P(A \mid R)$. Divide by the number of app orders.
      - answer: app_back / n
        say: That is $P(A \text{ and } R)$. Divide by the number of app orders.
    solution: ${{ app_back }}/{{ app }} = {{ given_app }}$
  given_returned:
    ask: An order was returned. Find the probability that it was placed in the app.
    answer: app_back / back
    decimals: 3
    mistakes:
      - answer: app_back / app
        say: That is $P(R \mid A)$. Here you know that the order was returned.
    solution: $P(A \mid R) = {{ app_back }}/{{ back }} = {{ given_returned }}$
  two:
    ask: >
      The manager chooses two different orders at random from those that were returned. Find the probability that both
      were placed in the app.
    answer: given_returned * (app_back - 1) / (back - 1)
    decimals: 4
    mistakes:
      - answer: given_returned^2
        say: The orders are different. After the first choice, one app order fewer is left.
    solution: $({{ app_back }}/{{ back }}) \cdot ({{ app_back - 1 }}/{{ back - 1 }}) = {{ two }}$
  independent:
    kind: choice
    ask: For an order chosen from last month, are $A$ and $R$ independent?
    options:
      same:
        text: Yes. Knowing that it is an app order does not change the probability of a return.
        when: gap == 0
        say: $P(R \mid A)$ is not equal to $P(R)$.
      higher:
        text: No. Knowing that it is an app order raises the probability of a return.
        when: gap > 0
        say: $P(R \mid A)$ is not above $P(R)$.
      lower:
        text: No. Knowing that it is an app order lowers the probability of a return.
        when: gap < 0
        say: $P(R \mid A)$ is not below $P(R)$.
      overlap:
        text: No. Some app orders were returned, and independent events cannot happen together.
        say: Events that cannot happen together are called disjoint. Independent events can happen together.
    solution: |
      The events are independent exactly when $P(R \mid A) = P(R)$. Here $P(R \mid A)$ is {{ given_app }} and $P(R)$ is
      {{ returned }}, so they are {{ "independent" if gap == 0 else "not independent" }}.
