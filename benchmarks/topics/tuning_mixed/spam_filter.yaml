title: Two checks for junk mail
values:
  junk: integer(15, 45)
  caught: integer(82, 96)
  false_alarm: integer(4, 14)
  caught_again: integer(60, 85)
  alarm_again: integer(8, 25)
  bar: pick(90, 95, 97)
require:
  - abs(twice - bar / 100) > 0.004
text: |
  At one firm, the share of incoming email that is junk is {{ junk }}%. A filter flags {{ caught }}% of the junk, and it
  wrongly flags {{ false_alarm }}% of the genuine messages.
parts:
  flagged:
    ask: Find the probability that a message is flagged.
    answer: junk / 100 * caught / 100 + (1 - junk / 100) * false_alarm / 100
    decimals: 4
  posterior:
    ask: A message is flagged. Find the probability that it is junk.
    answer: junk / 100 * caught / 100 / flagged
    decimals: 3
  slipped:
    ask: A message is not flagged. Find the probability that it is junk.
    answer: junk / 100 * (1 - caught / 100) / (1 - flagged)
    decimals: 4
  wrong:
    ask: Find the probability that the filter puts a message in the wrong class.
    answer: (junk * (100 - caught) + (100 - junk) * false_alarm) / 10000
    decimals: 4
  twice:
    ask: >-
      Flagged messages go to a second check. Among those, it rejects {{ caught_again }}% of the junk and
      also {{ alarm_again }}% of the genuine messages. Find the probability that a message that it rejects is junk.
    answer: posterior * caught_again / (posterior * caught_again + (1 - posterior) * alarm_again)
    decimals: 3
    points: 2
  verdict:
    kind: choice
    ask: The firm deletes a message if its chance of being junk is above {{ bar }}%. Is a rejected message deleted?
    options:
      delete: {text: It is deleted, when: twice > bar / 100}
      hold: {text: It is kept, when: twice <= bar / 100}
