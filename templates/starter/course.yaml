# yaml-language-server: $schema=.schemas/course.json
format: 1
title: {{ title }}
term: ''
time_zone: {{ zone }}
decimal_mark: point     # or comma
paper: letter           # or a4

# The share of a part's points that each verdict earns.
credit:
  carried: 1
  imprecise: 0.5

# Every student's numbers follow from this. Keep it secret, and back it up with records/.
seed: {{ seed }}
