title: Every possible sample
topics: [sampling-distributions, unbiasedness]

values:
  ages: sort(sample(seq(3, 40), 4))
  pairs: '[ages[0] + ages[1], ages[0] + ages[2], ages[0] + ages[3], ages[1] + ages[2], ages[1] + ages[3], ages[2] + ages[3]] / 2'
  use_max: pick(true, false)

require:
  - ages[3] - ages[0] > 12

text: |
  A street has only four houses, called A, B, C and D. Their ages in years are below. A surveyor will choose a simple random
  sample of two different houses. There are six possible samples, and they are equally likely.

  {{ table(h=["A", "B", "C", "D"], a=ages, labels=["House", "Age"], across=true) }}

parts:
  mu:
    ask: Find the population mean, $\mu$.
    answer: sum(ages) / 4
    decimals: 2
    unit: years
    solution: $({{ ages[0] }} + {{ ages[1] }} + {{ ages[2] }} + {{ ages[3] }})/4 = {{ mu }}$
  means:
    kind: table
    ask: Complete the list of the possible sample means.
    decimals: 1
    table: |
      | Sample | A, B           | A, C      | A, D           | B, C           | B, D      | C, D           |
      |--------|----------------|-----------|----------------|----------------|-----------|----------------|
      | Mean   | {{ pairs[0] }} | [mean_ac] | {{ pairs[2] }} | {{ pairs[3] }} | [mean_bd] | {{ pairs[5] }} |
    boxes:
      mean_ac: (ages[0] + ages[2]) / 2
      mean_bd: (ages[1] + ages[3]) / 2
    solution: |
      They are $({{ ages[0] }} + {{ ages[2] }})/2 = {{ mean_ac }}$ and $({{ ages[1] }} + {{ ages[3] }})/2 = {{ mean_bd }}$.
      The six means, each with probability 1/6, are the sampling distribution of $\bar{x}$.
  center:
    ask: Find the mean of the sampling distribution of the sample mean.
    answer: (pairs[0] + mean_ac + pairs[2] + pairs[3] + mean_bd + pairs[5]) / 6
    decimals: 2
    unit: years
    solution: |
      $({{ pairs[0] }} + {{ mean_ac }} + {{ pairs[2] }} + {{ pairs[3] }} + {{ mean_bd }} + {{ pairs[5] }})/6 = {{ center }}$
  center_max:
    ask: >
      The sample maximum is the age of the older house in the sample. Find the mean of the sampling distribution of the
      sample maximum.
    hint: Write down the maximum of each of the six samples.
    answer: (ages[1] + 2 * ages[2] + 3 * ages[3]) / 6
    decimals: 2
    unit: years
    mistakes:
      - answer: (ages[1] + ages[2] + ages[3]) / 3
        say: The three possible maximums are not equally likely. Count the samples that give each one.
    solution: |
      House B is the older one in one sample, C in two, and D in three. So the mean is
      $({{ ages[1] }} + 2 \cdot {{ ages[2] }} + 3 \cdot {{ ages[3] }})/6 = {{ center_max }}$.
  bias:
    kind: choice
    ask: >
      Is the sample {{ "maximum" if use_max else "mean" }} an unbiased estimator of the population
      {{ "maximum" if use_max else "mean" }}?
    options:
      unbiased:
        text: Yes. Its mean over all possible samples equals the population value.
        when: not use_max
        say: The mean of the six sample maximums is below the age of the oldest house.
      low:
        text: No. Its mean over all possible samples is below the population value.
        when: use_max
        say: The mean of the six sample means equals $\mu$.
      varies:
        text: No. An unbiased estimator must give the population value in every sample.
        say: An unbiased estimator may be wrong in every sample. It only has to be right on average.
    solution: |
      The sample means average {{ center }}, which equals $\mu$, so the sample mean is unbiased. The sample maximums
      average {{ center_max }}, which is below {{ ages[3] }}, so the sample maximum is biased.
