title: Two driving schools
topics: [two-way-tables, confounding, simpsons-paradox]

values:
  north_better: pick(true, false)
  uneven: pick(true, true, false)
  better_sizes: '[integer(150, 220), integer(40, 60)] if uneven else [integer(101, 125), integer(101, 125)]'
  worse_sizes: '[integer(40, 60), integer(150, 220)] if uneven else [integer(101, 125), integer(101, 125)]'
  chances: '[uniform(0.3, 0.45), uniform(0.68, 0.8)]'
  better_passes: round(better_sizes * (chances + uniform(0.06, 0.12, size=2)))
  worse_passes: round(worse_sizes * chances)
  north: better_sizes if north_better else worse_sizes
  south: worse_sizes if north_better else better_sizes
  north_pass: better_passes if north_better else worse_passes
  south_pass: worse_passes if north_better else better_passes

require:
  - abs(north_all - south_all) > 2
  - uneven == ((north_new > south_new) != (north_all > south_all))

text: |
  Two driving schools report how many of their students passed the driving test. Some students were beginners, and the
  others had driven before. The counts are simulated.

  | School | Beginners who passed                  | Experienced students who passed       |
  |--------|---------------------------------------|---------------------------------------|
  | North  | {{ north_pass[0] }} of {{ north[0] }} | {{ north_pass[1] }} of {{ north[1] }} |
  | South  | {{ south_pass[0] }} of {{ south[0] }} | {{ south_pass[1] }} of {{ south[1] }} |

parts:
  rates:
    kind: table
    ask: Find the percentage who passed in each of the four groups.
    decimals: 1
    points: 2
    table: |
      | School | Beginners   | Experienced |
      |--------|-------------|-------------|
      | North  | [north_new] | [north_old] |
      | South  | [south_new] | [south_old] |
    boxes:
      north_new: {answer: '100 * north_pass[0] / north[0]', unit: percent}
      north_old: {answer: '100 * north_pass[1] / north[1]', unit: percent}
      south_new: {answer: '100 * south_pass[0] / south[0]', unit: percent}
      south_old: {answer: '100 * south_pass[1] / south[1]', unit: percent}
    solution: |
      Divide the number who passed by the size of the group. For beginners at North, this gives
      $100 \cdot {{ north_pass[0] }}/{{ north[0] }} = {{ north_new }}$.
  north_all:
    ask: What percentage of all the students at North passed?
    answer: 100 * sum(north_pass) / sum(north)
    decimals: 1
    unit: percent
    mistakes:
      - answer: (north_new + north_old) / 2
        say: The two groups differ in size. Add the counts first, and then divide.
    solution: $100({{ north_pass[0] }} + {{ north_pass[1] }})/({{ north[0] }} + {{ north[1] }}) = {{ north_all }}$
  south_all:
    ask: What percentage of all the students at South passed?
    answer: 100 * sum(south_pass) / sum(south)
    decimals: 1
    unit: percent
    mistakes:
      - answer: (south_new + south_old) / 2
        say: The two groups differ in size. Add the counts first, and then divide.
    solution: $100({{ south_pass[0] }} + {{ south_pass[1] }})/({{ south[0] }} + {{ south[1] }}) = {{ south_all }}$
  school:
    kind: word
    ask: Compare students who have the same experience. Which school has the higher pass rate, *North* or *South*?
    accept:
      - words: [North, the North, North school, the North school]
        when: north_new > south_new
        say: Compare beginners with beginners, and experienced students with experienced students.
      - words: [South, the South, South school, the South school]
        when: north_new <= south_new
        say: Compare beginners with beginners, and experienced students with experienced students.
    solution: '{{ school }} has the higher rate among beginners, and also among experienced students.'
  paradox:
    kind: choice
    ask: In Simpson's paradox, a comparison changes direction when groups are combined. Does that happen here?
    options:
      reversed:
        text: Yes. One school does better with both kinds of student but worse overall, because it has a larger share of beginners.
        when: (north_new > south_new) != (north_all > south_all)
        say: The school that does better with both kinds of student also does better overall.
      same:
        text: No. One school does better with both kinds of student and also overall. The schools have similar shares of beginners.
        when: (north_new > south_new) == (north_all > south_all)
        say: Compare the overall rates again. The school that does better with both kinds of student does worse overall.
      impossible:
        text: No. If a school does better with both kinds of student, then it must also do better when the two kinds are combined.
        say: That can fail when the schools have different shares of beginners.
    solution: |
      {{ school }} does better with both kinds of student, and {{ "North" if north_all > south_all else "South" }} does
      better overall. Beginners pass less often. They are {{ round(100 * north[0] / sum(north)) }}% of the students at North and
      {{ round(100 * south[0] / sum(south)) }}% at South.
      {{ "This difference reverses the comparison." if (north_new > south_new) != (north_all > south_all) else "These shares are too close to reverse the comparison." }}
