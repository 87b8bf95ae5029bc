title: Late by bus or by bicycle
topics: [two-way-tables, association, causation]

values:
  bus: integer(70, 160)
  bike: integer(40, 110)
  bus_late: round(bus * uniform(0.1, 0.45))
  bike_late: round(bike * uniform(0.1, 0.45))
  late: bus_late + bike_late
  n: bus + bike

require:
  - abs(bus_late / bus - bike_late / bike) > 0.1
  - abs(late - bus) > 8

text: |
  One morning, a school recorded how {{ n }} students had chosen to travel, and whether they were late. The counts are
  simulated.

  {{ two_way_table([[bus_late, bus - bus_late], [bike_late, bike - bike_late]], ["Bus", "Bicycle"], ["Late", "On time"], corner="Travel") }}

parts:
  joint:
    ask: What percentage of all the students came by bus and were late?
    answer: 100 * bus_late / n
    decimals: 1
    unit: percent
    mistakes:
      - answer: 100 * bus_late / bus
        say: The question is about all the students, so divide by the grand total.
    solution: $100 \cdot {{ bus_late }}/{{ n }} = {{ joint }}$
  among_late:
    ask: What percentage of the late students came by bus?
    hint: The words after "of" tell you which total to divide by.
    answer: 100 * bus_late / late
    decimals: 1
    unit: percent
    mistakes:
      - answer: 100 * bus_late / bus
        say: That is the percentage of bus riders who were late. Divide by the number of late students.
    solution: $100 \cdot {{ bus_late }}/{{ late }} = {{ among_late }}$
  rates:
    kind: table
    ask: For each way of traveling, find the percentage of students who were late.
    decimals: 1
    table: |
      |              | Bus        | Bicycle     |
      |--------------|------------|-------------|
      | Percent late | [bus_rate] | [bike_rate] |
    boxes:
      bus_rate:
        answer: 100 * bus_late / bus
        unit: percent
        mistakes:
          - answer: 100 * bus_late / late
            say: Divide by the number of bus riders, not by the number of late students.
        solution: $100 \cdot {{ bus_late }}/{{ bus }} = {{ bus_rate }}$
      bike_rate:
        answer: 100 * bike_late / bike
        unit: percent
        mistakes:
          - answer: 100 * bike_late / late
            say: Divide by the number of cyclists, not by the number of late students.
        solution: $100 \cdot {{ bike_late }}/{{ bike }} = {{ bike_rate }}$
    solution: Divide each count of late students by the number of students who traveled that way.
  ratio:
    ask: Find the relative risk of being late. This is the percentage for the bus divided by the percentage for the bicycle.
    answer: bus_rate / bike_rate
    decimals: 2
    mistakes:
      - answer: bus_late / bike_late
        say: Compare the percentages. The counts come from groups of different sizes.
    solution: ${{ bus_rate }}/{{ bike_rate }} = {{ ratio }}$
  conclusion:
    kind: choice
    ask: Which conclusion do these data support?
    options:
      bus_more:
        text: Bus riders were more likely to be late, but the bus may not be the cause.
        when: ratio > 1
        say: The relative risk is below 1.
      bike_more:
        text: Cyclists were more likely to be late, but cycling may not be the cause.
        when: ratio <= 1
        say: The relative risk is above 1.
      cause:
        text: Students would be late less often if they all changed to the {{ "bicycle" if bus_late / bus > bike_late / bike else "bus" }}.
        say: The students chose how to travel. The groups may differ in other ways, such as distance from school.
      none:
        text: There is no association, because most students in both groups were on time.
        say: There is an association when the percentages differ between the groups.
    solution: |
      {{ bus_rate }}% of bus riders and {{ bike_rate }}% of cyclists were late, so the variables are associated in these
      data. The study is observational. Another variable, such as distance from school, may explain the difference.
